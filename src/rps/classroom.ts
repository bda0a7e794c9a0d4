import { Choice } from './choice.ts';
import { DEFAULT_MODE, MODES, type Mode, type Outcome, outcome } from './gestures.ts';
import { DEFAULT_BEST_OF, isBestOf, LONGEST_BEST_OF, Match, type MatchStatus } from './match.ts';
import { createOpponent } from './opponents/built-in.ts';
import type { Opponent } from './opponents/opponent.ts';
import { OPPONENT_NAMES, type OpponentName } from './opponents/opponent.ts';
import { percentages, type Tally } from './tally.ts';

/** How a round went for the player. */
export const Status = { WIN: 'win', DRAW: 'draw', LOSE: 'lose' } as const;
export type Status = Outcome;

export class Round {
  readonly player: Choice;
  readonly computer: Choice;
  readonly status: Status;
  readonly explanation: string;

  constructor(player: Choice, computer: Choice) {
    this.player = player;
    this.computer = computer;
    this.status = outcome(player.gesture, computer.gesture);
    this.explanation = player.competeExplanation(computer);
  }
}

export interface MatchOptions {
  /** `extra` unless given. */
  readonly mode?: Mode;
  /** An odd number from 1 to 999, or null for free play; 3 unless given. */
  readonly bestOf?: number | null;
  /** A built-in opponent's name, or your own; `random` unless given. */
  readonly opponent?: OpponentName | Opponent;
  /** Makes a built-in opponent repeatable. */
  readonly seed?: string;
}

export interface Statistics extends Tally {
  readonly percent: Omit<Tally, 'rounds'>;
}

/** A match against the computer. Misuse throws a RangeError. */
export class RockPaperScissorsLizardSpock {
  readonly #match: Match;

  constructor({ mode = DEFAULT_MODE, bestOf = DEFAULT_BEST_OF, opponent = 'random', seed }: MatchOptions = {}) {
    if (!MODES.includes(mode)) throw new RangeError(`The mode must be ${MODES.join(' or ')}, not ${mode}.`);
    if (bestOf !== null && !isBestOf(bestOf)) {
      throw new RangeError(`bestOf must be an odd number from 1 to ${LONGEST_BEST_OF}, not ${bestOf}.`);
    }
    if (typeof opponent === 'string' && !OPPONENT_NAMES.includes(opponent)) {
      throw new RangeError(`The opponent must be one of ${OPPONENT_NAMES.join(', ')}, not ${opponent}.`);
    }
    const computer = typeof opponent === 'string' ? createOpponent(opponent, mode, { seed }) : opponent;
    this.#match = new Match({ mode, bestOf }, computer);
  }

  play(choice: Choice): Round {
    if (!(choice instanceof Choice)) throw new RangeError(`Play a Choice, such as Choice.ROCK, not ${choice}.`);
    const round = this.#match.play(choice.gesture);
    if (round.ok) return new Round(choice, Choice.of(round.value.computer));
    throw new RangeError(round.error.code === 'game-over' ? 'The match is over.' : `${choice} needs Extra mode.`);
  }

  get status(): MatchStatus {
    return this.#match.status;
  }

  get rounds(): Round[] {
    return this.#match.rounds.map(({ player, computer }) => new Round(Choice.of(player), Choice.of(computer)));
  }

  get score(): { readonly player: number; readonly computer: number } {
    return { player: this.#match.tally.wins, computer: this.#match.tally.losses };
  }

  get statistics(): Statistics {
    return { ...this.#match.tally, percent: percentages(this.#match.tally) };
  }
}
