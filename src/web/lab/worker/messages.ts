// What the page and a bot's worker say to each other.
import type { KeptBot } from '../../../app/bots/kept-bots.ts';
import type { GameOutcome } from '../../../lawn/arena/game.ts';
import type { Level } from '../../../lawn/level/level.ts';
import type { Fault } from '../../../rps/arena/bout.ts';
import type { Gesture, Mode } from '../../../rps/gestures.ts';
import type { RungName } from '../../../rps/ladder/names.ts';

/** For a move. The arena allows less, on what is likely to be a faster machine. */
export const MOVE_SECONDS = 5;

export interface Round {
  readonly bot: Gesture;
  readonly opponent: Gesture;
}

interface Sparring {
  readonly rounds: readonly Round[];
  /** Why it ended early. */
  readonly fault: Fault | null;
}

/** Each begins with the bot's globals fresh, and its random numbers drawn from `seed`. */
interface Start {
  readonly bot: KeptBot;
  readonly seed: string;
}

export interface Jobs {
  /** Python needs its archive. */
  start(archive: Uint8Array | null): Promise<void>;
  /** Sends what the bot has printed since the last report. */
  flush(): void;
  spar(job: Start & { readonly mode: Mode; readonly rung: RungName; readonly throws: number }): Promise<Sparring>;
  /** The bot's throw after these rounds, which it is taken through again. */
  answer(job: Start & { readonly mode: Mode; readonly rounds: readonly Round[] }): Promise<Gesture | Fault>;
  /** Gives the game's share code too. */
  defend(job: Start & { readonly level: Level }): Promise<GameOutcome & { readonly code: string }>;
}

/** What a bot printed while it chose a move. Moves are counted from 0. */
export interface Printed {
  readonly move: number;
  readonly text: string;
}
