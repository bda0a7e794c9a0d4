import { solver as en } from './en/solver.ts';
import { solver as it } from './it/solver.ts';
import type { Language } from './language.ts';

export const SOLVER_WORDS: Readonly<Record<Language, typeof en>> = { en, it };
