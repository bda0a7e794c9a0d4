import { habits as en } from './en/habits.ts';
import { habits as it } from './it/habits.ts';
import type { Language } from './language.ts';

export const HABIT_WORDS: Readonly<Record<Language, typeof en>> = { en, it };
