import { fail, ok, type Result } from '../core/result.ts';
import { GESTURES_OF, type Gesture, type Mode, outcome } from './gestures.ts';
import type { GestureProblem } from './parse-gesture.ts';
import { addRounds, NO_ROUNDS, type Tally } from './tally.ts';

export interface MatchRules {
  readonly mode: Mode;
  /** Null is free play, which has no winner. */
  readonly bestOf: number | null;
}

export type MatchStatus = 'playing' | 'won' | 'lost';
export type MatchProblem = GestureProblem | { readonly code: 'game-over' };

export const SEATS = [0, 1] as const;
export type Seat = (typeof SEATS)[number];
/** One for each seat. */
export type BySeat<T> = readonly [T, T];

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

/** How many rounds win a match; infinite in free play. */
export function winsNeededFor(bestOf: number | null): number {
  return Math.ceil((bestOf ?? Infinity) / 2);
}

/**
 * The rules of a match, between two seats that are alike: either may throw first, and a round is decided when both
 * have. It doesn't know whether a person or the computer sits in one.
 */
export class Contest {
  readonly rules: MatchRules;
  #held: [Gesture | null, Gesture | null];
  /** From seat 0. */
  #tally: Tally;

  /** It goes on from seat 0's `tally`, with any throw that is `held` for the next round. */
  constructor(rules: MatchRules, tally: Tally = NO_ROUNDS, held: BySeat<Gesture | null> = [null, null]) {
    this.rules = rules;
    this.#held = [...held];
    this.#tally = tally;
  }

  /** The throws of the round that isn't decided yet: each is for its own seat's eyes only. */
  get held(): BySeat<Gesture | null> {
    return this.#held;
  }

  get winsNeeded(): number {
    return winsNeededFor(this.rules.bestOf);
  }

  tallyOf(seat: Seat): Tally {
    const { wins, losses } = this.#tally;
    return seat === 0 ? this.#tally : { ...this.#tally, wins: losses, losses: wins };
  }

  statusOf(seat: Seat): MatchStatus {
    const { wins, losses } = this.tallyOf(seat);
    if (wins >= this.winsNeeded) return 'won';
    return losses >= this.winsNeeded ? 'lost' : 'playing';
  }

  /** Gives the round if this throw decides it. A seat that has thrown must wait: a throw is never changed. */
  throw(seat: Seat, gesture: Gesture): Result<BySeat<Gesture> | null, MatchProblem> {
    const choices = GESTURES_OF[this.rules.mode];
    if (this.statusOf(seat) !== 'playing') return fail({ code: 'game-over' });
    if (!choices.includes(gesture)) return fail({ code: 'unknown-gesture', typed: gesture, choices });
    if (this.#held[seat] !== null) throw new RangeError(`Seat ${seat} has thrown already.`);
    this.#held[seat] = gesture;

    const [first, second] = this.#held;
    if (first === null || second === null) return ok(null);
    this.#held = [null, null];
    this.#tally = addRounds(this.#tally, outcome(first, second));
    return ok([first, second]);
  }
}
