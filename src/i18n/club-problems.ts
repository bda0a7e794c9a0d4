import { clubProblems as en } from './en/club-problems.ts';
import { clubProblems as it } from './it/club-problems.ts';
import type { Language } from './language.ts';

export const CLUB_PROBLEMS: Readonly<Record<Language, typeof en>> = { en, it };
