import { type Circle, NONE } from './circle.ts';
import { add, cleared, indexOfMax, normalize, TRACE } from './vectors.ts';

/** Every pointer, turned by every amount, taken as a player in its own right. */
export class Voters {
  /** What each would throw now, and would have thrown in the round just played. One past the last gesture abstains. */
  throws: Uint8Array;
  lastThrows: Uint8Array;
  readonly #circle: Circle;
  readonly #pointers: Int8Array;
  readonly #heard: readonly number[];

  /** Only the pointers at the places `heard` have voters. */
  constructor(circle: Circle, pointers: Int8Array, heard: readonly number[] = [...pointers.keys()]) {
    this.#heard = heard;
    this.#circle = circle;
    this.#pointers = pointers;
    this.throws = new Uint8Array(heard.length * circle.size).fill(circle.size);
    this.lastThrows = this.throws.slice();
  }

  /** Follows the pointers to the next round. */
  advance(): void {
    const circle = this.#circle;
    const pointers = this.#pointers;
    const heard = this.#heard;
    const { size } = circle;
    const throws = this.lastThrows;
    this.lastThrows = this.throws;
    this.throws = throws;
    for (let index = 0; index < heard.length; index++) {
      const pointer = pointers[heard[index] ?? 0] ?? NONE;
      for (let steps = 0; steps < size; steps++) {
        throws[index * size + steps] = pointer === NONE ? size : circle.turn(pointer, steps);
      }
    }
  }
}

/** Lets the voters who have been winning decide. It finds the one clue that explains a program within a few rounds. */
export class Vote {
  /** How much of the vote each throw has. */
  readonly shares: Float64Array;
  readonly #circle: Circle;
  readonly #voters: Voters;
  /** What is left of a score after a round. */
  readonly #keep: number;
  readonly #scores: Float64Array;
  /** These two have a last place for those who abstain. */
  readonly #payoffs: Float64Array;
  readonly #ballots: Float64Array;

  constructor(circle: Circle, voters: Voters, keep: number) {
    this.#circle = circle;
    this.#voters = voters;
    this.#keep = keep;
    this.#scores = new Float64Array(voters.throws.length);
    this.#payoffs = new Float64Array(circle.size + 1).fill(-TRACE);
    this.#ballots = new Float64Array(circle.size + 1);
    this.shares = this.#ballots.subarray(0, circle.size);
  }

  /** Scores the voters, who have moved on already, against the last round's throw, and returns their next, or NONE. */
  advance(against: number): number {
    const { throws, lastThrows } = this.#voters;
    const keep = this.#keep;
    const scores = this.#scores;
    const payoffs = this.#payoffs;
    const ballots = cleared(this.#ballots);
    for (let own = 0; own < this.#circle.size; own++) payoffs[own] = this.#circle.payoff(own, against) - TRACE;
    for (let voter = 0; voter < scores.length; voter++) {
      const score = (scores[voter] ?? 0) * keep + (payoffs[lastThrows[voter] ?? 0] ?? 0);
      scores[voter] = score;
      add(ballots, throws[voter] ?? 0, influence(score));
    }
    return normalize(this.shares) ? indexOfMax(this.shares) : NONE;
  }
}

/** Nothing for a loser, and in proportion to the fourth power of a winner's score: the leaders decide, but not alone. */
function influence(score: number): number {
  const lead = score + Math.abs(score);
  const squared = lead * lead;
  return squared * squared;
}
