import type { Circle } from './circle.ts';
import type { Clues } from './clues.ts';
import { add, addScaled, dot, indexOfMax, softmax } from './vectors.ts';

/** By the name of a clue, its weights for a gesture that loses to its own, for its own, and for one that beats it. */
export type Prior = Readonly<Record<string, readonly number[]>>;

/** For each number of steps, how much each clue speaks for the gesture that far round from its own. */
export type Weights = readonly Float64Array[];

/** How firmly a forecast backs the throw with the best prospects over the next best. */
const FIRMNESS = 20;

/** A prior knows only what beats what, and so serves both modes. */
export function weightsFrom(prior: Prior, circle: Circle, { names }: Clues): Weights {
  return Array.from({ length: circle.size }, (_, steps) =>
    Float64Array.from(names, (name) => prior[name]?.[circle.payoff(steps, 0) + 1] ?? 0),
  );
}

/** Weighs all the clues together into the chance of each gesture: a logistic regression that can learn as it goes. */
export class Forecast {
  /** How much of its backing each throw has. */
  readonly shares: Float64Array;
  readonly #circle: Circle;
  readonly #chances: Float64Array;
  /** Each row of weights with each row of leanings, and the gesture that the two speak for. */
  readonly #terms: readonly {
    readonly weights: Float64Array;
    readonly leanings: Float64Array;
    readonly gesture: number;
  }[];

  constructor(circle: Circle, clues: Clues, allWeights: Weights) {
    this.#circle = circle;
    this.#chances = new Float64Array(circle.size).fill(1 / circle.size);
    this.shares = this.#chances.slice();
    this.#terms = allWeights.flatMap((weights, steps) =>
      clues.leanings.map((leanings, from) => ({ weights, leanings, gesture: circle.turn(from, steps) })),
    );
  }

  /** Reads the clues as they are now, and returns the throw with the best prospects. */
  advise(): number {
    const { shares } = this;
    const chances = this.#chances.fill(0);
    for (const { weights, leanings, gesture } of this.#terms) add(chances, gesture, dot(weights, leanings));
    softmax(chances);
    for (let own = 0; own < shares.length; own++) shares[own] = FIRMNESS * this.#circle.worth(own, chances);
    softmax(shares);
    return indexOfMax(shares);
  }

  /** Moves the weights towards the throw that came. Call it before the clues move on. */
  learn(theirs: number, rate: number): void {
    for (const { weights, leanings, gesture } of this.#terms) {
      addScaled(weights, leanings, rate * (Number(gesture === theirs) - (this.#chances[gesture] ?? 0)));
    }
  }
}
