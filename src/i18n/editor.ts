import { editor as en } from './en/terminal-editor.ts';
import { editor as it } from './it/terminal-editor.ts';
import type { Language } from './language.ts';

export const EDITOR_WORDS: Readonly<Record<Language, typeof en>> = { en, it };
