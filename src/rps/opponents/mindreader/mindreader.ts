import type { Random } from '../../../core/random.ts';
import type { Mode } from '../../gestures.ts';
import type { Opponent, PastMatches } from '../opponent.ts';
import { Circle, NONE, ordinalOf } from './circle.ts';
import { Council } from './council.ts';
import type { Edition } from './editions.ts';
import { Guard } from './guard.ts';

const DOUBT_AFTER_OVERRULING = 5;

/** Plays to win, against people and programs alike. docs/opponents.md tells how. */
export function createMindreader(mode: Mode, random: Random, past: PastMatches, edition: Edition): Opponent {
  const circle = new Circle(mode);
  const council = new Council(circle, random, edition);
  const guard = new Guard(circle, random, edition.stakes);
  for (const { computer, player } of past.flat()) council.observe(ordinalOf(computer), ordinalOf(player));
  let chosen = NONE;
  // In a recorded game the seat's throws are another's, even where they happen to agree, and nothing is at stake. This
  // is how many more of its choices must really be thrown before it believes that it is the one playing.
  let doubt = 0;
  return {
    choose() {
      chosen = guard.choose(council.advice);
      return circle.gestureAt(chosen);
    },
    observe(ownGesture, theirGesture) {
      const own = ordinalOf(ownGesture);
      const theirs = ordinalOf(theirGesture);
      doubt = own === chosen ? Math.max(0, doubt - 1) : DOUBT_AFTER_OVERRULING;
      guard.observe(council.advice, own, theirs, doubt === 0);
      council.observe(own, theirs);
    },
  };
}
