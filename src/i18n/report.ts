import { report as en } from './en/report.ts';
import { report as it } from './it/report.ts';
import type { Language } from './language.ts';

export const REPORT_WORDS: Readonly<Record<Language, typeof en>> = { en, it };
