import { challenges as en } from './en/challenges.ts';
import { challenges as it } from './it/challenges.ts';
import type { Language } from './language.ts';

export const CHALLENGE_WORDS: Readonly<Record<Language, typeof en>> = { en, it };
