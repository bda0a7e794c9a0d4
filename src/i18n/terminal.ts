import type { terminal } from './en/terminal.ts';
import { LANGUAGES, type Language, load } from './language.ts';

export type TerminalWords = typeof terminal;

export function terminalWords(language: Language): Promise<TerminalWords> {
  return load(import.meta.glob<TerminalWords>('./*/terminal.ts', { import: 'terminal' }), language);
}

/** What the built-in levels are called, in any language, beside the names in their files. */
export async function otherTitles(): Promise<(readonly [id: string, title: string])[]> {
  return (await Promise.all(LANGUAGES.map(terminalWords))).flatMap(({ titles }) => [
    ...Object.entries(titles.campaign).map(([id, { name }]) => [id, name] as const),
    ...Object.entries(titles.classic),
  ]);
}
