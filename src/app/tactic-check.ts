// What a maker is told about a level that is meant as a tactic.
import type { Level } from '../lawn/level/level.ts';
import { hasOpenLanes } from '../lawn/level/open-lanes.ts';
import { type Examination, MOST_TACTIC_MOVES, type Unsoundness } from '../lawn/tactics/soundness.ts';

export const EXAMINING_SECONDS = 20;

/** A level is checked as a tactic whenever its move limit could be one's. */
export function mayBeTactic({ moves }: Pick<Level, 'moves'>): boolean {
  return moves !== undefined && moves <= MOST_TACTIC_MOVES;
}

export type TacticFault = Unsoundness | { readonly code: 'open-lanes' | 'unfinished' };

export interface TacticReport {
  /** Missing if the examination did not finish. */
  readonly census?: Examination['census'];
  /** None if the level is a sound tactic. */
  readonly faults: readonly TacticFault[];
}

/** The examination is of one deal of the level, so it can't know whether the seed had a say. */
export function tacticReport(level: Level, examination: Examination | undefined): TacticReport {
  const open = hasOpenLanes(level) ? [{ code: 'open-lanes' } as const] : [];
  return { census: examination?.census, faults: [...open, ...(examination?.faults ?? [{ code: 'unfinished' }])] };
}
