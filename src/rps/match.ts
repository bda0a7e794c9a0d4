import { fail, ok, type Result } from '../core/result.ts';
import { Contest, type MatchProblem, type MatchRules, type MatchStatus } from './contest.ts';
import { type Gesture, type Outcome, outcome } from './gestures.ts';
import type { Opponent, Throws } from './opponents/opponent.ts';
import { type SealedThrow, sealOf, sealThrow } from './seal.ts';
import { addRounds, NO_ROUNDS, type Tally } from './tally.ts';

export type { MatchProblem, MatchRules, MatchStatus };

export const DEFAULT_BEST_OF = 3;
export const LONGEST_BEST_OF = 999;

export interface PlayedRound extends Throws {
  readonly result: Outcome;
  /** With the computer's gesture, it proves the seal that was shown before the round. */
  readonly nonce: string;
}

/** Where a match was left. */
export interface MatchProgress {
  /** How the first rounds went, where the player has had their throws erased. */
  readonly forgotten: readonly Outcome[];
  readonly rounds: readonly Omit<PlayedRound, 'result'>[];
  readonly sealed: SealedThrow | null;
}

export function isBestOf(rounds: number): boolean {
  return rounds >= 1 && rounds <= LONGEST_BEST_OF && rounds % 2 === 1;
}

/** A match, for reading only. */
export type ReadonlyMatch = Omit<Match, 'play' | 'sealed'>;

const PLAYER = 0;
const COMPUTER = 1;

/** A contest against the computer, which always has its next throw sealed before the player makes theirs. */
export class Match {
  readonly rules: MatchRules;
  readonly #opponent: Opponent;
  readonly #results: Outcome[] = [];
  readonly #rounds: PlayedRound[] = [];
  readonly #contest: Contest;
  #sealed: SealedThrow | null;

  constructor(rules: MatchRules, opponent: Opponent, progress?: MatchProgress) {
    this.rules = rules;
    this.#opponent = opponent;
    // The opponent is asked again for each round, so that a seeded one goes on as if there had been no break.
    for (const result of progress?.forgotten ?? []) {
      opponent.choose();
      this.#results.push(result);
    }
    for (const round of progress?.rounds ?? []) {
      opponent.choose();
      this.#record(round);
    }
    this.#contest = new Contest(
      rules,
      this.#results.reduce((tally, result) => addRounds(tally, result), NO_ROUNDS),
    );
    const fresh = this.#sealNext();
    this.#sealed = fresh && (progress?.sealed ?? fresh);
  }

  /** How each round went, forgotten or not. */
  get results(): readonly Outcome[] {
    return this.#results;
  }

  /** The rounds whose throws are known, which are the latest. */
  get rounds(): readonly PlayedRound[] {
    return this.#rounds;
  }

  /** By its place among the results; nothing if it is forgotten. */
  roundAt(index: number): PlayedRound | undefined {
    return this.#rounds[index - (this.#results.length - this.#rounds.length)];
  }

  get tally(): Tally {
    return this.#contest.tallyOf(PLAYER);
  }

  get winsNeeded(): number {
    return this.#contest.winsNeeded;
  }

  get status(): MatchStatus {
    return this.#contest.statusOf(PLAYER);
  }

  /** The computer's coming throw: for keeping, never for showing. */
  get sealed(): SealedThrow | null {
    return this.#sealed;
  }

  get seal(): string | null {
    return this.#sealed && sealOf(this.#sealed);
  }

  play(player: Gesture): Result<PlayedRound, MatchProblem> {
    if (!this.#sealed) return fail({ code: 'game-over' });
    const thrown = this.#contest.throw(PLAYER, player);
    if (!thrown.ok) return thrown;
    const answered = this.#contest.throw(COMPUTER, this.#sealed.gesture);
    if (!answered.ok) throw new RangeError(`The opponent threw ${this.#sealed.gesture}, which this mode doesn't have.`);
    const round = this.#record({ player, computer: this.#sealed.gesture, nonce: this.#sealed.nonce });
    this.#sealed = this.#sealNext();
    return ok(round);
  }

  #record({ player, computer, nonce }: Omit<PlayedRound, 'result'>): PlayedRound {
    const round = { player, computer, result: outcome(player, computer), nonce };
    this.#rounds.push(round);
    this.#results.push(round.result);
    this.#opponent.observe(computer, player);
    return round;
  }

  #sealNext(): SealedThrow | null {
    return this.status === 'playing' ? sealThrow(this.#opponent.choose()) : null;
  }
}
