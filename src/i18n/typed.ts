import type { typed } from './en/typed.ts';

export type TypedWords = { readonly [Meaning in keyof typeof typed]: readonly string[] };

const EVERY_LANGUAGE = Object.values(
  import.meta.glob<Readonly<Record<string, readonly string[]>>>('./*/typed.ts', { import: 'typed', eager: true }),
);

/** An English word, and all that may be typed for it. Each language's words work in every other. */
export function spellingsOf(meaning: string): string[] {
  return [meaning, ...EVERY_LANGUAGE.flatMap((words) => words[meaning] ?? [])];
}

/** Which of these the typed word means. */
export function meant<Meaning extends string>(word: string, among: readonly Meaning[]): Meaning | undefined {
  return among.find((meaning) => spellingsOf(meaning).includes(word.toLowerCase()));
}
