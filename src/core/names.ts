import { fail, ok, type Result } from './result.ts';

/** The longest name of each kind, in characters. Saves and levels become file names, which hold 255 bytes. */
const LONGEST = { player: 40, save: 50, level: 50 } as const;

export type NameKind = keyof typeof LONGEST;

export interface NameProblem {
  readonly code: 'bad-name';
  readonly fault: 'empty' | 'too-long' | 'control-character';
  readonly most: number;
}

/** A name as it is kept and shown: as typed, but for outer spaces and Unicode form. */
export function parseName(typed: string, kind: NameKind): Result<string, NameProblem> {
  const name = typed.trim().normalize('NFC');
  const most = LONGEST[kind];
  if (name === '') return fail({ code: 'bad-name', fault: 'empty', most });
  if (/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u.test(name)) return fail({ code: 'bad-name', fault: 'control-character', most });
  return [...name].length > most ? fail({ code: 'bad-name', fault: 'too-long', most }) : ok(name);
}

/** As much of a text as fits in a name. From the second of that name on, its number follows. */
export function clipName(text: string, kind: NameKind, number = 1): string {
  const ending = number === 1 ? '' : ` ${number}`;
  const kept = [...text.normalize('NFC')].slice(0, LONGEST[kind] - ending.length);
  return kept.join('').trim() + ending;
}

/** Equal for two names that are the same but for letter case, outer spaces or Unicode form. It is stored: keep it. */
export function nameKey(name: string): string {
  // Through upper case and back, so that ß and ss, or the two Greek sigmas, meet.
  return name.normalize('NFKC').trim().toLowerCase().toUpperCase().toLowerCase().normalize('NFKC');
}

/** The one of these names that was meant, as it was first given. */
export function findName(names: readonly string[], typed: string): string | undefined {
  const key = nameKey(typed);
  return names.find((name) => nameKey(name) === key);
}

/** Letters whose accent Unicode doesn't treat as one, and the sigma that ends a word. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = { ø: 'o', ł: 'l', đ: 'd', ħ: 'h', ς: 'σ' };

/** A name without its letter case and accents, for searching. */
export function searchKey(name: string): string {
  return nameKey(name)
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[øłđħς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize('NFC');
}
