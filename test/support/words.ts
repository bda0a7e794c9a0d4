import { terminalWords } from '../../src/i18n/terminal.ts';

export const WORDS = { en: await terminalWords('en'), it: await terminalWords('it') };
