import { distance } from 'fastest-levenshtein';

/** A word without the differences that a person doesn't mean: letter case, accents, spaces, hyphens and underscores. */
export function plainWord(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\s_\p{Pd}\p{M}]/gu, '');
}

const LONGEST_COMPARED = 40;

/** The known word that is fewest edits from the typed one. */
export function nearestWord<T extends string>(typed: string, known: readonly T[]): T | undefined {
  const word = plainWord(typed.slice(0, LONGEST_COMPARED));
  return known.toSorted((a, b) => edits(word, a) - edits(word, b))[0];
}

/** The nearest known word, if it is near enough that the typed one looks like a slip of the fingers. */
export function suggestWord<T extends string>(typed: string, known: readonly T[]): T | undefined {
  const nearest = nearestWord(typed, known);
  const word = plainWord(typed.slice(0, LONGEST_COMPARED));
  if (nearest === undefined || word === '') return undefined;
  return edits(word, nearest) <= Math.max(1, Math.round(nearest.length / 3)) ? nearest : undefined;
}

function edits(word: string, candidate: string): number {
  const plain = plainWord(candidate);
  const isAbbreviation = word.length >= 3 && (plain.startsWith(word) || plain.endsWith(word));
  if (isAbbreviation) return 0;
  // Letters typed in the wrong order are one slip, though they take two edits to mend.
  return Math.min(distance(word, plain), lettersOf(word) === lettersOf(plain) ? 1 : Infinity);
}

function lettersOf(word: string): string {
  return [...word].sort().join('');
}
