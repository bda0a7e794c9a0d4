import { sum } from '../../core/sum.ts';
import { RUNG_NAMES, type RungName } from './names.ts';

/** Net wins in a match that luck can't explain, as a multiple of the square root of its throws. */
const DOUBT = 4;

/**
 * The mean score, in net wins per 1,000 throws, that beats a rung beyond doubt. Random play reaches it less than once in
 * 20,000 tries. More matches don't lower it, since a bot that seeds itself plays one lucky match again and again.
 */
export function passMark(throws: number): number {
  return Math.ceil((1000 * DOUBT) / Math.sqrt(throws));
}

export function isBeaten(score: number, throws: number): boolean {
  return score >= passMark(throws);
}

export interface Mark {
  /** How many it beat. They needn't be the lowest. */
  readonly rungs: number;
  readonly beaten: readonly RungName[];
  readonly return: number;
}

/** From a bot's mean score against each rung, in the ladder's order. */
export function markOf(scores: readonly number[], throws: number): Mark {
  const beaten = RUNG_NAMES.filter((_, index) => isBeaten(scores[index] ?? 0, throws));
  return { rungs: beaten.length, beaten, return: sum(scores) / RUNG_NAMES.length };
}

/** Sorts the best first. */
export function compareMarks(a: Mark, b: Mark): number {
  return b.rungs - a.rungs || b.return - a.return;
}
