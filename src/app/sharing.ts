import type { DealtLevel } from '../lawn/level/level.ts';
import { shippedLine } from '../lawn/solver/shipped.ts';
import { type Solution, solve } from '../lawn/solver/solve.ts';
import { startOf } from '../lawn/state.ts';

/** What awaits the friend who is sent a level. */
export type Prospect = Solution['verdict'];

const VETTING_SECONDS = 3;

/** A win holds for one deal, so it is looked for on the very one that is shared. */
export function prospectOf(level: DealtLevel): Prospect {
  if (shippedLine(level)) return 'winnable';
  return solve(startOf(level), { seconds: VETTING_SECONDS, stopAtFirstWin: true }).verdict;
}
