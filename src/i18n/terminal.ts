import { terminal as en } from './en/terminal.ts';
import { terminal as it } from './it/terminal.ts';
import type { Language } from './language.ts';

export type TerminalWords = typeof en;

export const TERMINAL_WORDS: Readonly<Record<Language, TerminalWords>> = { en, it };
