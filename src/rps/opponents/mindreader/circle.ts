import { GESTURE_TABLE, GESTURES_OF, type Gesture, type Mode, score } from '../../gestures.ts';

/** Stands for a gesture where there is nothing to say. */
export const NONE = -1;

/** A mode's gestures as ordinals on a circle. Turning both throws by the same amount leaves a round's result alone. */
export class Circle {
  readonly size: number;
  readonly #gestures: readonly Gesture[];
  readonly #payoffs: Float64Array;
  /** Remainders, looked up: dividing is slow, and so is a branch that the processor can't foresee. */
  readonly #wrapped: Uint8Array;

  constructor(mode: Mode) {
    const gestures = GESTURES_OF[mode].toSorted((a, b) => ordinalOf(a) - ordinalOf(b));
    this.size = gestures.length;
    this.#gestures = gestures;
    this.#wrapped = new Uint8Array(2 * this.size).map((_, index) => index % this.size);
    this.#payoffs = Float64Array.from(gestures.flatMap((own) => gestures.map((theirs) => score(own, theirs))));
  }

  gestureAt(ordinal: number): Gesture {
    const gesture = this.#gestures[ordinal];
    if (!gesture) throw new RangeError(`No gesture has the ordinal ${ordinal}.`);
    return gesture;
  }

  /** 1 if `own` beats `theirs`, -1 if it loses and 0 for a draw. */
  payoff(own: number, theirs: number): number {
    return this.#payoffs[own * this.size + theirs] ?? 0;
  }

  turn(ordinal: number, steps: number): number {
    return this.#wrapped[ordinal + steps] ?? 0;
  }

  /** How far `from` must be turned to become `to`. */
  steps(from: number, to: number): number {
    return this.turn(to, this.size - from);
  }

  /** What a throw can expect against gestures thrown with the chances that begin at `first`. */
  worth(own: number, chances: Float64Array, first = 0): number {
    let worth = 0;
    for (let theirs = 0; theirs < this.size; theirs++)
      worth += this.payoff(own, theirs) * (chances[first + theirs] ?? 0);
    return worth;
  }

  /** The throw that does best against gestures thrown with the chances that begin at `first`. */
  bestAnswer(chances: Float64Array, first = 0): number {
    const { size } = this;
    const payoffs = this.#payoffs;
    let best = 0;
    let bestWorth = -size * size;
    for (let own = 0, pair = 0; own < size; own++) {
      let worth = 0;
      for (let theirs = first; theirs < first + size; theirs++)
        worth += (payoffs[pair++] ?? 0) * (chances[theirs] ?? 0);
      // Multiplied, not branched on, for the same reason as the remainders.
      const isBetter = Number(worth > bestWorth);
      best += (own - best) * isBetter;
      bestWorth = worth * isBetter + bestWorth * (1 - isBetter);
    }
    return best;
  }
}

export function ordinalOf(gesture: Gesture): number {
  return GESTURE_TABLE[gesture].ordinal;
}
