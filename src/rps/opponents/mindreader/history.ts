import { type Circle, NONE } from './circle.ts';

/** How many rounds back anything looks. A power of two; it is what keeps time and memory flat. */
export const MEMORY = 1024;
/** Masks a round's number to its place in a ring of MEMORY places. */
export const WRAP = MEMORY - 1;

/** The latest of a series of small numbers, one for each round. */
export class Series {
  /** Its values run from 0 to `range - 1`. */
  readonly range: number;
  readonly #values = new Int8Array(MEMORY).fill(NONE);
  #next = 0;

  constructor(range: number) {
    this.range = range;
  }

  push(value: number): void {
    this.#values[this.#next] = value;
    this.#next = (this.#next + 1) & WRAP;
  }

  /** `back(1)` is the latest. NONE before the first round. */
  back(rounds: number): number {
    return this.#values[(this.#next - rounds) & WRAP] ?? NONE;
  }

  /** The latest `depth` values as one number, below `range ** depth`; NONE until there are that many. */
  context(depth: number): number {
    if (depth > 0 && this.back(depth) === NONE) return NONE;
    let context = 0;
    for (let rounds = 1; rounds <= depth; rounds++) context = context * this.range + this.back(rounds);
    return context;
  }
}

/** The ways of looking at a round. A "step" is the turn from a player's previous throw to this one. */
export type View = 'theirs' | 'own' | 'both' | 'sum' | 'theirStep' | 'ownStep' | 'result' | 'theirMove' | 'ownMove';

const RELATIONS = 3;

/** The recent rounds, seen in every way. */
export class History {
  readonly views: Readonly<Record<View, Series>>;
  readonly #circle: Circle;

  constructor(circle: Circle) {
    const { size } = circle;
    this.#circle = circle;
    this.views = {
      theirs: new Series(size),
      own: new Series(size),
      both: new Series(size * size),
      sum: new Series(size),
      theirStep: new Series(size),
      ownStep: new Series(size),
      result: new Series(RELATIONS),
      // A move is the result together with whether a throw repeats, beats or loses to the one before it.
      theirMove: new Series(RELATIONS * RELATIONS),
      ownMove: new Series(RELATIONS * RELATIONS),
    };
  }

  add(own: number, theirs: number): void {
    const circle = this.#circle;
    const { views } = this;
    const result = circle.payoff(theirs, own) + 1;
    const theirLast = views.theirs.back(1);
    const ownLast = views.own.back(1);
    if (theirLast !== NONE) {
      views.theirStep.push(circle.steps(theirLast, theirs));
      views.ownStep.push(circle.steps(ownLast, own));
      views.theirMove.push(result * RELATIONS + circle.payoff(theirs, theirLast) + 1);
      views.ownMove.push(result * RELATIONS + circle.payoff(own, ownLast) + 1);
    }
    views.theirs.push(theirs);
    views.own.push(own);
    views.both.push(own * circle.size + theirs);
    views.sum.push(circle.turn(own, theirs));
    views.result.push(result);
  }
}
