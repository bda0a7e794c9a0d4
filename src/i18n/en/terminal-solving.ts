import type { Census } from '../../lawn/solver/census.ts';
import type { Winnable } from '../../lawn/solver/solve.ts';
import { quote } from '../format.ts';
import { count, number } from './grammar.ts';

const figures = ({ turns, mowersUsed }: Winnable): string =>
  `${count(turns, 'turn')}, with ${mowersUsed === 0 ? 'no mowers' : count(mowersUsed, 'mower')}`;

export const solving = {
  help: {
    solve: {
      about: 'search for a win, on every core',
      examples: [
        'rpz lawn solve my-level.xml',
        'rpz lawn solve long-night --seed picnic --time 30',
        'rpz lawn solve one.xml two.xml --csv',
        'rpz lawn solve today:2026-12-01 --census',
      ],
    },
    generate: {
      about: 'print a new level that is proven winnable',
      examples: ['rpz lawn level generate', 'rpz lawn level generate --difficulty hard --seed picnic > picnic.xml'],
    },
  },
  flags: {
    time: 'the most seconds for each level (default: 10, of which 1 goes to improving a win)',
    census: 'count every line of a level with a move limit, and those that win',
    difficulty: 'how hard it is (default: medium)',
    seed: 'any text; the same one gives the same level',
  },
  badTime: (typed: string, most: number): string =>
    `--time must be a number of seconds above 0 and up to ${number(most)}, such as 2.5, not ${quote(typed)}.`,
  progress: (seconds: number, best: Winnable | undefined, name: string): string =>
    `${seconds} s: ${best ? `improving a win in ${figures(best)}` : 'searching for a win'} (${name})`,
  counting: (name: string): string => `Counting every line (${name})`,
  census: ({ lines, wins }: Census): string => `Winning lines: ${number(wins)} of ${number(lines)}.`,
  uncounted: (level: string): string => `The census of ${level} did not finish. A longer --time may be enough.`,
  noMoveLimit: (level: string): string => `${level} has no move limit, so it has no census.`,
  heading: (level: string, seed: string): string => `${level}, seed ${seed}`,
  won: (win: Winnable): string => `Winnable in ${figures(win)}.`,
  skips: (otherMoves: number): string => (otherMoves > 0 ? 'All the other turns are skips.' : 'Skip every turn.'),
  explanations: {
    unwinnable: 'Unwinnable: it is proven that no way of playing wins.',
    unknown: 'No win found. There may still be one: a longer --time searches further.',
  },
  verdicts: { winnable: 'winnable', unwinnable: 'unwinnable', unknown: 'no win found', 'bad-level': 'not read' },
  moveColumns: ['Turn', 'Move'],
  levelColumns: ['Level', 'Seed', 'Verdict', 'Turns', 'Mowers'],
  censusColumns: ['Lines', 'Wins'],
};
