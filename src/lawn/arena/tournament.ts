import { seededRandom } from '../../core/random.ts';
import type { Level } from '../level/level.ts';
import type { GameOutcome } from './game.ts';

/** One of the games that every bot plays. */
export interface Course {
  readonly level: Level;
  readonly seed: string;
}

export interface LawnSettings {
  readonly seed: string;
  /** After which a game is stopped. */
  readonly turns: number;
  /** Seconds for a move. */
  readonly timeout: number;
}

export interface LawnTournament<Bot> {
  readonly bots: readonly Bot[];
  readonly courses: readonly Course[];
  readonly settings: LawnSettings;
}

export interface LawnResult extends GameOutcome {
  /** The game's share code. */
  readonly code: string;
}

/** The first is the seed itself, so that a person can play the same game with `--seed`. */
export function seedsFrom(seed: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => (index === 0 ? seed : `${seed}-${index + 1}`));
}

/** For a bot's own random numbers: one that fits the `int` of any language. */
export function botSeedFor(seed: string, bot: string, { level, seed: deal }: Course): string {
  return String(seededRandom(JSON.stringify([seed, bot, level.name, deal])).below(2 ** 31));
}
