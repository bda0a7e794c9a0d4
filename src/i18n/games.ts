import { games as en } from './en/games.ts';
import { games as it } from './it/games.ts';
import type { Language } from './language.ts';

/** The words that both front ends use. Problems, mistakes and news are put into words with `say`. */
export type GameWords = typeof en;

export const GAME_WORDS: Readonly<Record<Language, GameWords>> = { en, it };
