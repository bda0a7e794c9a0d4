import { pick, type Random } from '../../../core/random.ts';
import { GESTURES_OF, type Gesture, type Mode, score } from '../../gestures.ts';
import type { Opponent, PastMatches } from '../opponent.ts';

const DECAY = 0.95;

/** Counts what the player threw after each kind of round, and throws the best answer to the counts. */
export function createMindreader(mode: Mode, random: Random, past: PastMatches): Opponent {
  const gestures = GESTURES_OF[mode];
  const counts = new Map<string, number>();
  let contexts = [''];
  const observe = (own: Gesture, theirs: Gesture): void => {
    for (const context of contexts) {
      for (const gesture of gestures) {
        counts.set(context + gesture, (counts.get(context + gesture) ?? 0) * DECAY + Number(gesture === theirs));
      }
    }
    contexts = ['', `${theirs}/`, `/${own}`, `${theirs}/${own}`];
  };
  const worth = (own: Gesture): number =>
    contexts
      .flatMap((context) => gestures.map((theirs) => score(own, theirs) * (counts.get(context + theirs) ?? 0)))
      .reduce((sum, value) => sum + value);
  for (const { computer, player } of past.flat()) observe(computer, player);
  return {
    observe,
    choose() {
      const best = Math.max(...gestures.map(worth));
      return pick(
        random,
        gestures.filter((gesture) => worth(gesture) === best),
      );
    },
  };
}
