// Two people at one device. Nothing of it goes on anyone's record.
import * as v from 'valibot';
import { lookKey } from '../core/names.ts';
import { ok, type Result } from '../core/result.ts';
import { nameSchema, readJson } from '../core/schemas.ts';
import {
  type BySeat,
  Contest,
  type MatchProblem,
  type MatchRules,
  otherSeat,
  SEATS,
  type Seat,
} from '../rps/contest.ts';
import { GESTURES, type Gesture, MODES, type Outcome, outcome } from '../rps/gestures.ts';
import { type Reading, readHabits } from '../rps/habits.ts';
import { isBestOf } from '../rps/match.ts';
import type { Tally } from '../rps/tally.ts';

export interface TwoPlayerSetup extends MatchRules {
  readonly names: BySeat<string>;
}

export interface SharedRound {
  readonly throws: BySeat<Gesture>;
  /** For the first seat. */
  readonly result: Outcome;
  readonly winner: Seat | null;
}

const ThrowSchema = v.nullable(v.picklist(GESTURES));

const WrittenSchema = v.object({
  setup: v.object({
    names: v.tuple([nameSchema('player'), nameSchema('player')]),
    mode: v.picklist(MODES),
    bestOf: v.nullable(v.pipe(v.number(), v.check(isBestOf))),
  }),
  /** Each match's rounds. The very last is the open one. */
  matches: v.array(v.array(v.tuple([ThrowSchema, ThrowSchema]))),
});

/** Nobody could tell whose round it was. */
export function areAlike([first, second]: BySeat<string>): boolean {
  return lookKey(first) === lookKey(second);
}

/** A match and its rematches. Nothing here tells a throw before its round is decided. */
export class TwoPlayers {
  readonly setup: TwoPlayerSetup;
  readonly #earlier: SharedRound[][] = [];
  readonly #matchesWon: [number, number] = [0, 0];
  #rounds: SharedRound[] = [];
  #contest: Contest;

  constructor(setup: TwoPlayerSetup) {
    this.setup = setup;
    this.#contest = new Contest(setup);
  }

  /** Goes on from what `write` gave, by playing it again. */
  static read(text: string): TwoPlayers | undefined {
    const written = readJson(WrittenSchema, text);
    if (!written) return undefined;
    const players = new TwoPlayers(written.setup);
    for (const [index, rounds] of written.matches.entries()) {
      if (index > 0) players.rematch();
      for (const throws of rounds) for (const seat of SEATS) if (throws[seat]) players.throw(seat, throws[seat]);
    }
    return players;
  }

  /** With any throw that is held, so it is not for showing. */
  write(): string {
    const throwsOf = (rounds: readonly SharedRound[]): BySeat<Gesture>[] => rounds.map(({ throws }) => throws);
    const matches = [...this.#earlier.map(throwsOf), [...throwsOf(this.#rounds), this.#contest.held]];
    return JSON.stringify({ setup: this.setup, matches });
  }

  /** Of this match. */
  get rounds(): readonly SharedRound[] {
    return this.#rounds;
  }

  /** Of this match, from the first seat. */
  get tally(): Tally {
    return this.#contest.tallyOf(0);
  }

  get winner(): Seat | null {
    return SEATS.find((seat) => this.#contest.statusOf(seat) === 'won') ?? null;
  }

  get matchesWon(): BySeat<number> {
    return this.#matchesWon;
  }

  /** Who is asked next, where they take turns. Either may throw first. */
  get turn(): Seat {
    return this.hasThrown(0) ? 1 : 0;
  }

  hasThrown(seat: Seat): boolean {
    return this.#contest.held[seat] !== null;
  }

  /** Gives the round if this decides it. A seat's second throw in a round changes nothing. */
  throw(seat: Seat, gesture: Gesture): Result<SharedRound | null, MatchProblem> {
    const thrown = this.hasThrown(seat) ? ok(null) : this.#contest.throw(seat, gesture);
    if (!thrown.ok) return thrown;
    if (!thrown.value) return ok(null);
    const result = outcome(...thrown.value);
    const round: SharedRound = { throws: thrown.value, result, winner: WINNERS[result] };
    this.#rounds.push(round);
    if (this.winner !== null) this.#matchesWon[this.winner]++;
    return ok(round);
  }

  rematch(): void {
    this.#earlier.push(this.#rounds);
    this.#rounds = [];
    this.#contest = new Contest(this.setup);
  }

  /** From all the matches so far. */
  habitsOf(seat: Seat): Reading {
    const matches = [...this.#earlier, this.#rounds].map((rounds) =>
      rounds.map(({ throws }) => ({ player: throws[seat], computer: throws[otherSeat(seat)] })),
    );
    return readHabits(matches, this.setup.mode);
  }
}

const WINNERS = { win: 0, draw: null, lose: 1 } as const;
