import { count } from './grammar.ts';

export const pageHome = {
  tagline: 'Two games of wits, one turn at a time.',
  today: {
    title: "Today's puzzle",
    streak: (days: number): string => `${count(days, 'day')} in a row`,
    play: 'Solve it',
    result: 'Your result',
    tactics: 'Tactics',
  },
  lawn: {
    title: 'Defend the lawn',
    pitch: 'Plant, peek at the next turn, and keep the zombies from the door. No clock, and no luck.',
    begin: 'Start the campaign',
    goOn: 'Next level',
    stop: (number: number, title: string): string => `${number}. ${title}`,
    resume: 'Continue',
    position: (title: string, turn: number): string => `${title}, turn ${turn}`,
    levels: 'Levels',
  },
  rps: {
    title: 'Rock, Paper, Scissors',
    pitch: 'With Lizard and Spock if you like, against a computer that can learn your habits.',
    play: 'Play a match',
    resume: (rounds: number): string => `Continue (${count(rounds, 'round')})`,
  },
  progress: 'Your stars and unfinished games',
  more: 'More',
  club: 'Club',
  data: 'Your data',
  places: {
    daily: 'Long daily game',
    endless: 'Endless',
    leaderboard: 'Leaderboard',
    builder: 'Level builder',
    lab: 'Bot lab',
    saves: 'Saves',
    history: 'History',
  },
};
