import { arenaResults as en } from './en/arena-results.ts';
import { arenaResults as it } from './it/arena-results.ts';
import type { Language } from './language.ts';

export const ARENA_WORDS: Readonly<Record<Language, typeof en>> = { en, it };
