import { soundness as en } from './en/soundness.ts';
import { soundness as it } from './it/soundness.ts';
import type { Language } from './language.ts';

export const SOUNDNESS_WORDS: Readonly<Record<Language, typeof en>> = { en, it };
