import { type Circle, NONE } from './circle.ts';
import { Vote, Voters } from './vote.ts';

const KEEP = 0.9;

/**
 * For an opponent who knows the council's advice, as one that runs a copy of the mindreader does. It sees each round as
 * turns from the advice, and votes on how to turn the next.
 */
export class SecondGuess {
  readonly #circle: Circle;
  /** No turn, our last turn, and their last two. */
  readonly #turns = Int8Array.of(0, NONE, NONE, NONE);
  readonly #voters: Voters;
  readonly #vote: Vote;
  #turn = NONE;

  constructor(circle: Circle) {
    this.#circle = circle;
    this.#voters = new Voters(circle, this.#turns);
    this.#vote = new Vote(circle, this.#voters, KEEP);
  }

  /** What to throw instead of the advice, or NONE. */
  amend(advice: number): number {
    return this.#turn === NONE ? NONE : this.#circle.turn(advice, this.#turn);
  }

  observe(advice: number, own: number, theirs: number): void {
    const turns = this.#turns;
    const theirTurn = this.#circle.steps(advice, theirs);
    turns[3] = turns[2] ?? NONE;
    turns[2] = theirTurn;
    turns[1] = this.#circle.steps(advice, own);
    this.#voters.advance();
    this.#turn = this.#vote.advance(theirTurn);
  }
}
