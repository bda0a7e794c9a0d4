import type { Random } from '../../core/random.ts';
import { shuffled } from '../../core/random.ts';
import type { Gesture } from '../gestures.ts';

/**
 * A loop in which every run of three gestures comes just once (a de Bruijn sequence), so that the last two throws tell
 * nothing of the next, and the last three tell all.
 */
export function composeTune(gestures: readonly Gesture[], random: Random): Gesture[] {
  const [home = 'rock', ...others] = shuffled(random, gestures);
  const waysOn = new Map<string, Gesture[]>();
  const tune = [home, home];
  for (;;) {
    const place = tune.slice(-2).join();
    // A walk that takes the way home last can't be stranded before it has taken every other (Martin, 1934).
    const ways = waysOn.get(place) ?? [home, ...shuffled(random, others)];
    waysOn.set(place, ways);
    const next = ways.pop();
    if (!next) return tune.slice(2);
    tune.push(next);
  }
}
