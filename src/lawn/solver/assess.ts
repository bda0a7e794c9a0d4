import { planFinish } from '../forecast.ts';
import type { DealtLevel } from '../level/level.ts';
import type { Move } from '../moves.ts';
import { startOf } from '../state.ts';
import { parseLine } from './line.ts';
import { type SolveOptions, solve } from './solve.ts';

/** What a level's builder should know about it. */
export type Assessment =
  | { readonly kind: 'winnable'; readonly par: number; readonly mowersUsed: number; readonly solution: Move[] }
  | { readonly kind: 'won-by-waiting'; readonly turns: number; readonly mowersUsed: number }
  | { readonly kind: 'no-win-found' }
  | { readonly kind: 'unwinnable' };

const ASSESS_SECONDS = 3;

export function assessLevel(level: DealtLevel, options: SolveOptions = {}): Assessment {
  const start = startOf(level);
  const idle = planFinish(start);
  if (idle) return { kind: 'won-by-waiting', turns: idle.turns, mowersUsed: idle.mowers };

  const solution = solve(start, options.work === undefined ? { seconds: ASSESS_SECONDS, ...options } : options);
  if (solution.verdict !== 'winnable') return { kind: solution.verdict === 'unknown' ? 'no-win-found' : 'unwinnable' };
  return {
    kind: 'winnable',
    par: solution.turns,
    mowersUsed: solution.mowersUsed,
    solution: parseLine(solution.moves),
  };
}
