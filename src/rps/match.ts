import { fail, ok, type Result } from '../core/result.ts';
import { GESTURES_OF, type Gesture, type Mode, type Outcome, outcome } from './gestures.ts';
import type { Opponent, Throws } from './opponents/opponent.ts';
import type { GestureProblem } from './parse-gesture.ts';
import { type SealedThrow, sealOf, sealThrow } from './seal.ts';
import { addRounds, NO_ROUNDS, type Tally } from './tally.ts';

export const DEFAULT_BEST_OF = 3;
export const LONGEST_BEST_OF = 999;

export interface MatchRules {
  readonly mode: Mode;
  /** Null is free play, which has no winner. */
  readonly bestOf: number | null;
}

export interface PlayedRound extends Throws {
  readonly result: Outcome;
  /** With the computer's gesture, it proves the seal that was shown before the round. */
  readonly nonce: string;
}

/** Where a match was left. */
export interface MatchProgress {
  readonly rounds: readonly Omit<PlayedRound, 'result'>[];
  readonly sealed: SealedThrow | null;
}

export type MatchStatus = 'playing' | 'won' | 'lost';
export type MatchProblem = GestureProblem | { readonly code: 'game-over' };

export function isBestOf(rounds: number): boolean {
  return rounds >= 1 && rounds <= LONGEST_BEST_OF && rounds % 2 === 1;
}

/** A match against the computer, which always has its next throw sealed before the player makes theirs. */
export class Match {
  readonly rules: MatchRules;
  readonly #opponent: Opponent;
  readonly #rounds: PlayedRound[] = [];
  #tally = NO_ROUNDS;
  #sealed: SealedThrow | null;

  constructor(rules: MatchRules, opponent: Opponent, progress?: MatchProgress) {
    this.rules = rules;
    this.#opponent = opponent;
    for (const round of progress?.rounds ?? []) {
      // Asked again, so that a seeded opponent goes on as if there had been no break.
      opponent.choose();
      this.#record(round);
    }
    const fresh = this.#sealNext();
    this.#sealed = fresh && (progress?.sealed ?? fresh);
  }

  get rounds(): readonly PlayedRound[] {
    return this.#rounds;
  }

  get tally(): Tally {
    return this.#tally;
  }

  /** How many rounds win the match; infinite in free play. */
  get winsNeeded(): number {
    return Math.ceil((this.rules.bestOf ?? Infinity) / 2);
  }

  get status(): MatchStatus {
    if (this.#tally.wins >= this.winsNeeded) return 'won';
    return this.#tally.losses >= this.winsNeeded ? 'lost' : 'playing';
  }

  /** The computer's coming throw: for keeping, never for showing. */
  get sealed(): SealedThrow | null {
    return this.#sealed;
  }

  get seal(): string | null {
    return this.#sealed && sealOf(this.#sealed);
  }

  play(player: Gesture): Result<PlayedRound, MatchProblem> {
    const choices = GESTURES_OF[this.rules.mode];
    if (!this.#sealed) return fail({ code: 'game-over' });
    if (!choices.includes(player)) return fail({ code: 'unknown-gesture', typed: player, choices });
    const round = this.#record({ player, computer: this.#sealed.gesture, nonce: this.#sealed.nonce });
    this.#sealed = this.#sealNext();
    return ok(round);
  }

  #record({ player, computer, nonce }: Omit<PlayedRound, 'result'>): PlayedRound {
    const round = { player, computer, result: outcome(player, computer), nonce };
    this.#rounds.push(round);
    this.#tally = addRounds(this.#tally, round.result);
    this.#opponent.observe(computer, player);
    return round;
  }

  #sealNext(): SealedThrow | null {
    return this.status === 'playing' ? sealThrow(this.#opponent.choose()) : null;
  }
}
