import { fail, ok, type Result } from './result.ts';

/** The longest name of each kind, in characters. Saves, levels and bots become file names, which hold 255 bytes. */
const LONGEST = { player: 40, save: 50, level: 50, bot: 50 } as const;

export type NameKind = keyof typeof LONGEST;

export interface NameProblem {
  readonly code: 'bad-name';
  readonly fault: 'empty' | 'too-long' | 'control-character' | 'invisible';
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

/** The first of "Name", "Name 2", "Name 3"… that is free. */
export async function freeName(
  text: string,
  kind: NameKind,
  isFree: (name: string) => boolean | Promise<boolean>,
): Promise<string> {
  for (let number = 1; ; number++) {
    const name = clipName(text, kind, number);
    if (await isFree(name)) return name;
  }
}

/** Equal for two names that are the same but for letter case, outer spaces or Unicode form. It is stored: keep it. */
export function nameKey(name: string): string {
  // Through upper case and back, so that ß and ss, or the two Greek sigmas, meet.
  return name.normalize('NFKC').trim().toLowerCase().toUpperCase().toLowerCase().normalize('NFKC');
}

/** What takes no room on a screen, and the blank of Braille. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]/gu;

/** Equal for two names that look the same, and empty for one that can't be seen. It is stored: keep it. */
export function lookKey(name: string): string {
  return nameKey(name.replace(INVISIBLE, '').replace(/\s+/g, ' '));
}

/** Without the marks that turn the words after them round. They come unseen with pasted text, so they aren't refused. */
export function straightened(name: string): string {
  return name.replace(/[\u202A-\u202E\u2066-\u2069]/g, '');
}

/** A name that no player has had yet must also show on a screen. */
export function parseNewName(typed: string): Result<string, NameProblem> {
  const name = parseName(typed, 'player');
  return name.ok && lookKey(name.value) === ''
    ? fail({ code: 'bad-name', fault: 'invisible', most: LONGEST.player })
    : name;
}

/**
 * A player's name as it is shown, so that it is not taken for nothing, for the guest or for one of the `others`. Such
 * names can no longer be given, but for the guest's, and those who have them keep them.
 */
export function shownName(name: string | null, guest: string, others: readonly string[] = []): string {
  if (name === null) return guest;
  const look = lookKey(name);
  if (look === lookKey(guest)) return `“${name}”`;
  const isUnclear =
    look === '' || (look !== nameKey(name) && others.some((other) => other !== name && lookKey(other) === look));
  const codeOf = (sign: string): string => sign.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0') ?? '';
  return isUnclear ? name.replace(INVISIBLE, (sign) => `[U+${codeOf(sign)}]`).replace(/\s(?=\s)/g, '␣') : name;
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
