import { quote } from '../format.ts';
import { count } from './grammar.ts';

export const pageTactics = {
  actions: {
    undo: { name: 'Undo', effect: 'Take back a move' },
    hint: { name: 'Hint', effect: 'The plant and lane of the next move. It counts as a miss' },
    giveUp: { name: 'Solution', effect: 'Give up, and see the solution' },
    skip: { name: 'Skip', effect: 'Let a turn pass, which is a move' },
  },
  askGiveUp: {
    title: 'See the solution?',
    day: "You won't be able to solve this day's puzzle afterwards.",
    training: 'It counts as a miss. You can have a second try later.',
    action: 'Show it',
  },
  gotIt: 'Got it',
  oneMoreMove: 'Your next move is the last, and makes this an attempt.',
  markOf: (move: number, mark: string): string => `Move ${move}: ${mark}.`,
  tryAgain: 'Try again',
  seeResult: 'Result',
  next: 'Next tactic',
  train: 'Train on tactics',
  begin: 'Solve a tactic',
  replay: 'Play it again',
  progress: 'Your progress',
  calendar: 'Calendar',
  copyResult: 'Copy the result',
  months: { previous: 'Previous month', next: 'Next month' },
  pitch: 'Short puzzles, each with one idea and a proven solution, chosen near your rating.',
  graph: (first: number, last: number, tactics: number): string =>
    `Your rating over ${count(tactics, 'tactic')}, from ${first} to ${last}`,
  secondTry: (missed: number): string => `Second try (${missed})`,
  allThemes: 'Themes',
  dailyPuzzles: 'Daily puzzles',
  rated: (rating: string): string => `Rating ${rating}`,
  weak: 'Weak',
  nothingLeft: 'Nothing left',
  noSuchTheme: (typed: string): string => `There is no theme named ${quote(typed)}.`,
};
