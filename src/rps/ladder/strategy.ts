import type { Random } from '../../core/random.ts';
import { GESTURES, type Gesture, score } from '../gestures.ts';

/** Begins a match, and gives a function like the one that a student writes. That is called once for each throw. */
export type Strategy = (
  gestures: readonly Gesture[],
  random: Random,
) => (mine: readonly Gesture[], theirs: readonly Gesture[]) => Gesture;

/** Rock, Paper or Scissors, so it serves in both modes. */
export function beaterOf(gesture: Gesture): Gesture {
  return GESTURES.find((each) => score(each, gesture) > 0) ?? gesture;
}

/** The gesture so many places further on in the list, which goes round. */
export function turned(gestures: readonly Gesture[], gesture: Gesture, places: number): Gesture {
  return gestures.at((gestures.indexOf(gesture) + places) % gestures.length) ?? gesture;
}

export function lastRoundOf(mine: readonly Gesture[], theirs: readonly Gesture[]): string {
  return `${mine.at(-1)} ${theirs.at(-1)}`;
}
