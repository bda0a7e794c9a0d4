import { sum } from '../../core/sum.ts';
import { RUNG_NAMES, type RungName } from './names.ts';

/** A mean over matches, in net wins per 1,000 throws. One match gives no standard error. */
interface Score {
  readonly mean: number;
  readonly error: number | null;
}

/** Net wins in a match that luck can't explain, as a multiple of the square root of its throws. */
const DOUBT = 4;

/**
 * The mean score, in net wins per 1,000 throws, that beats a rung beyond doubt. Random play reaches it less than once in
 * 20,000 tries. More matches don't lower it, since a bot that seeds itself plays one lucky match again and again.
 */
export function passMark(throws: number): number {
  return Math.ceil((1000 * DOUBT) / Math.sqrt(throws));
}

/** With two standard errors to spare, for a bot may have happened on a rung's secret in some of its matches. */
export function isBeaten({ mean, error }: Score, throws: number): boolean {
  return mean - 2 * (error ?? 0) >= passMark(throws);
}

export interface Mark {
  /** How many it beat. They needn't be the lowest. */
  readonly rungs: number;
  readonly beaten: readonly RungName[];
  readonly return: number;
}

/** From a bot's score against each rung, in the ladder's order. */
export function markOf(scores: readonly Score[], throws: number): Mark {
  const beaten = RUNG_NAMES.filter((_, index) => scores[index] && isBeaten(scores[index], throws));
  return { rungs: beaten.length, beaten, return: sum(scores.map(({ mean }) => mean)) / RUNG_NAMES.length };
}

/** Sorts the best first. */
export function compareMarks(a: Mark, b: Mark): number {
  return b.rungs - a.rungs || b.return - a.return;
}
