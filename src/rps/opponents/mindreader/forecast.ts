import { type Circle, NONE } from './circle.ts';
import type { Clues } from './clues.ts';
import { add, cleared, indexOfMax, softmax } from './vectors.ts';

/** By the name of a clue, its weights for a gesture that loses to its own, for its own, and for one that beats it. */
export type Prior = Readonly<Record<string, readonly number[]>>;

/** A hint is one gesture and no more, so it counts for less than a counter with a clear favourite. */
const HINT_STRENGTH = 0.15;

/** A prior knows only what beats what, and so serves both modes. */
export function weightsFrom(prior: Prior, circle: Circle, { names }: Clues): Float64Array {
  const { size } = circle;
  return new Float64Array(names.length * size).map(
    (_, place) => prior[names[Math.floor(place / size)] ?? '']?.[circle.payoff(place % size, 0) + 1] ?? 0,
  );
}

/** Shares out an adviser's backing, the more firmly to the throw with the best prospects, and returns that throw. */
export function backAnswers(circle: Circle, chances: Float64Array, firmness: number, shares: Float64Array): number {
  for (let own = 0; own < shares.length; own++) shares[own] = firmness * circle.worth(own, chances);
  softmax(shares);
  return indexOfMax(shares);
}

/** Weighs all the clues together into the chance of each gesture: a logistic regression that can learn as it goes. */
export class Forecast {
  /** For each clue in turn, how much it speaks for the gesture each number of steps round from its own. */
  readonly weights: Float64Array;
  /** How much of its backing each throw has. */
  readonly shares: Float64Array;
  readonly #circle: Circle;
  readonly #clues: Clues;
  readonly #firmness: number;
  readonly #chances: Float64Array;
  /** Room for a number for each gesture that clues lean to, and each number of steps round from it. */
  readonly #sums: Float64Array;

  constructor(circle: Circle, clues: Clues, firmness: number, prior: Prior = {}) {
    this.#firmness = firmness;
    this.#circle = circle;
    this.#clues = clues;
    this.weights = weightsFrom(prior, circle, clues);
    this.#chances = new Float64Array(circle.size).fill(1 / circle.size);
    this.shares = this.#chances.slice();
    this.#sums = new Float64Array(circle.size ** 2);
  }

  /** Reads the clues as they are now, and returns the throw with the best prospects. */
  advise(): number {
    const circle = this.#circle;
    const { size } = circle;
    const { weights } = this;
    const { leanings, pointers, counterCount } = this.#clues;
    const sums = this.#sums;
    for (let from = 0; from < size; from++) {
      for (let steps = 0; steps < size; steps++) {
        let sum = 0;
        for (let row = 0; row < leanings.length; row += size)
          sum += (weights[row + steps] ?? 0) * (leanings[row + from] ?? 0);
        sums[from * size + steps] = sum;
      }
    }
    for (let clue = counterCount; clue < pointers.length; clue++) {
      const from = pointers[clue] ?? NONE;
      if (from === NONE) continue;
      for (let steps = 0; steps < size; steps++)
        add(sums, from * size + steps, (weights[clue * size + steps] ?? 0) * HINT_STRENGTH);
    }

    const chances = cleared(this.#chances);
    for (let steps = 0; steps < size; steps++) {
      for (let from = 0; from < size; from++) add(chances, circle.turn(from, steps), sums[from * size + steps] ?? 0);
    }
    softmax(chances);
    return backAnswers(circle, chances, this.#firmness, this.shares);
  }

  /** Moves the weights towards the throw that came. Call it before the clues move on. */
  learn(theirs: number, rate: number): void {
    const circle = this.#circle;
    const { size } = circle;
    const { weights } = this;
    const { leanings, pointers, counterCount } = this.#clues;
    const errors = this.#sums;
    for (let from = 0; from < size; from++) {
      for (let steps = 0; steps < size; steps++) {
        const gesture = circle.turn(from, steps);
        const error = rate * (Number(gesture === theirs) - (this.#chances[gesture] ?? 0));
        for (let row = 0; row < leanings.length; row += size)
          add(weights, row + steps, error * (leanings[row + from] ?? 0));
        errors[from * size + steps] = error * HINT_STRENGTH;
      }
    }
    for (let clue = counterCount; clue < pointers.length; clue++) {
      const from = pointers[clue] ?? NONE;
      if (from === NONE) continue;
      for (let steps = 0; steps < size; steps++) add(weights, clue * size + steps, errors[from * size + steps] ?? 0);
    }
  }
}
