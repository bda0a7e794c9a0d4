/** Words for each member of a union that is told apart by `code`. Leaving one out doesn't compile. */
export type Messages<Union extends { readonly code: string }> = {
  readonly [Code in Union['code']]: (item: Union & { readonly code: Code }) => string;
};

export function say<Union extends { readonly code: string }>(messages: Messages<Union>, item: Union): string {
  return messages[item.code as Union['code']](item);
}

const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/gu;

/** A user's text, without the characters that would move a terminal's cursor or turn the rest of a line round. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (sign) => (/\s/.test(sign) ? ' ' : '\uFFFD'));
}

/** JSON that is as safe to show: JSON.stringify escapes only some of those characters. */
export function printableJson(value: unknown): string {
  return JSON.stringify(value).replace(UNPRINTABLE, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

const LONGEST_QUOTE = 60;

/** What a user typed, made safe and short enough for a message. */
export function quote(text: string): string {
  const characters = [...text.slice(0, 2 * LONGEST_QUOTE + 1)];
  const shown = characters.slice(0, LONGEST_QUOTE).join('');
  return `"${printable(shown)}${characters.length > LONGEST_QUOTE ? '…' : ''}"`;
}

type Join = (items: readonly string[]) => string;

/** "a, b and c". Starting Intl costs more than the rest of a game's launch, so no first screen may hold such a list. */
export function lists(locale: string): { readonly and: Join; readonly or: Join } {
  return {
    and: (items) => new Intl.ListFormat(locale).format(items),
    or: (items) => new Intl.ListFormat(locale, { type: 'disjunction' }).format(items),
  };
}

export function grouped(number: number, separator: string): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, separator);
}

/** A score to the nearest whole number, with its sign: +12, 0, −7. */
export function signed(score: number): string {
  const size = Math.round(Math.abs(score));
  return size === 0 ? '0' : `${score < 0 ? '−' : '+'}${size}`;
}
