// Two people at one device, in the terminal and the page. Names come in as they are to be shown.
import type { BySeat } from '../../rps/contest.ts';

export const twoPlayers = {
  usualNames: ['Player A', 'Player B'] as BySeat<string>,
  sameNames: 'The two players need different names.',
  throws: (names: BySeat<string>, gestures: BySeat<string>): string =>
    `${names[0]}: ${gestures[0]}   ${names[1]}: ${gestures[1]}`,
  hasThrown: (name: string): string => `${name} has thrown.`,
  roundTo: (name: string | null): string => (name === null ? 'Nobody scores.' : `${name} wins the round.`),
  matchTo: (name: string, wins: number, losses: number): string => `${name} wins the match, ${wins} - ${losses}!`,
  matches: (names: BySeat<string>, won: BySeat<number>): string =>
    `Matches: ${names[0]} ${won[0]} - ${won[1]} ${names[1]}`,
  habits: 'Habits',
  tooFewRounds: (needed: number, played: number): string =>
    `Too little to go on: it takes ${needed} rounds, and you have played ${played}.`,

  page: {
    title: 'Two on one device',
    pitch: 'Take turns, and look away while the other throws. Nothing here goes on a record.',
    names: ['First player', 'Second player'] as BySeat<string>,
    ready: 'Ready?',
    shuffled: 'The buttons move about, so that no finger gives a throw away.',
    turn: (name: string): string => `${name} throws.`,
    lookAway: (name: string): string => `${name}, look away!`,
    keys: 'By these keys you can both throw at once, unseen.',
  },
  terminal: {
    askFriend: (usual: string): string => `Your friend's name (Enter for ${usual}):`,
    howTo:
      'Take turns to type a gesture or its number, and Enter. Nothing that you type is shown. Also: rules, stats, help, quit.',
    help: [
      ['rules', 'what beats what'],
      ['stats', 'the rounds of this match, and the matches so far'],
      ['habits', "the habits that each one's throws show"],
      ['quit', 'stop; the match is not kept'],
    ],
    round: (round: number): string => `Round ${round}.`,
    prompt: (name: string): string => `${name}, in secret: `,
    notAGesture: 'That is not one of the gestures, or it fits two. Type it again, or its number:',
  },
};
