import type { Random } from '../../../core/random.ts';
import type { Mode } from '../../gestures.ts';
import type { Opponent, PastMatches } from '../opponent.ts';
import { Circle, ordinalOf } from './circle.ts';
import { Council } from './council.ts';
import type { Prior } from './forecast.ts';
import { Guard } from './guard.ts';
import { PRIOR } from './prior.ts';

/** Plays to win, against people and programs alike. docs/opponents.md tells how. */
export function createMindreader(mode: Mode, random: Random, past: PastMatches, prior: Prior = PRIOR): Opponent {
  const circle = new Circle(mode);
  const council = new Council(circle, random, prior);
  const guard = new Guard(circle, random);
  for (const { computer, player } of past.flat()) council.observe(ordinalOf(computer), ordinalOf(player));
  return {
    choose: () => circle.gestureAt(guard.choose(council.advice)),
    observe(own, theirs) {
      guard.observe(council.advice, ordinalOf(own), ordinalOf(theirs));
      council.observe(ordinalOf(own), ordinalOf(theirs));
    },
  };
}
