import { pick, type Random } from '../../core/random.ts';
import { GESTURES_OF, type Gesture, type Mode, score } from '../gestures.ts';
import type { Opponent } from './opponent.ts';

/** Often enough to be noticed within a dozen rounds, and not so often that it is a sure thing. */
const HABIT_RATE = 0.85;

/** Fights the last round: it mostly throws what would have beaten the player's last gesture. */
export function createRookie(mode: Mode, random: Random): Opponent {
  const gestures = GESTURES_OF[mode];
  let habit: Gesture | undefined;
  return {
    choose: () => (habit && random.fraction() < HABIT_RATE ? habit : pick(random, gestures)),
    observe(_own, theirs) {
      habit = gestures.find((gesture) => score(gesture, theirs) > 0);
    },
  };
}
