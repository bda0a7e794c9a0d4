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
  /** How the first rounds went, where the player has had their throws erased. */
  readonly forgotten: readonly Outcome[];
  readonly rounds: readonly Omit<PlayedRound, 'result'>[];
  readonly sealed: SealedThrow | null;
}

export type MatchStatus = 'playing' | 'won' | 'lost';
export type MatchProblem = GestureProblem | { readonly code: 'game-over' };

export function isBestOf(rounds: number): boolean {
  return rounds >= 1 && rounds <= LONGEST_BEST_OF && rounds % 2 === 1;
}

/** A match, for reading only. */
export type ReadonlyMatch = Omit<Match, 'play' | 'sealed'>;

/** A match against the computer, which always has its next throw sealed before the player makes theirs. */
export class Match {
  readonly rules: MatchRules;
  readonly #opponent: Opponent;
  readonly #results: Outcome[] = [];
  readonly #rounds: PlayedRound[] = [];
  #tally = NO_ROUNDS;
  #sealed: SealedThrow | null;

  constructor(rules: MatchRules, opponent: Opponent, progress?: MatchProgress) {
    this.rules = rules;
    this.#opponent = opponent;
    // The opponent is asked again for each round, so that a seeded one goes on as if there had been no break.
    for (const result of progress?.forgotten ?? []) {
      opponent.choose();
      this.#count(result);
    }
    for (const round of progress?.rounds ?? []) {
      opponent.choose();
      this.#record(round);
    }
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
    this.#count(round.result);
    this.#opponent.observe(computer, player);
    return round;
  }

  #count(result: Outcome): void {
    this.#results.push(result);
    this.#tally = addRounds(this.#tally, result);
  }

  #sealNext(): SealedThrow | null {
    return this.status === 'playing' ? sealThrow(this.#opponent.choose()) : null;
  }
}
