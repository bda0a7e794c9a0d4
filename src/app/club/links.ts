// A club's links. What follows the # reaches no log and no proxy.

export type ClubLink = { readonly url: string } & (
  | { readonly kind: 'club' }
  /** `value` is a duel's id, a sign-in link's token, or the invitation code. */
  | { readonly kind: LinkKind; readonly value: string }
);

const KINDS = ['duel', 'sign-in', 'join'] as const;
export type LinkKind = (typeof KINDS)[number];

/** `url` is the club's, with its last slash. */
export function makeLink(url: string, kind: LinkKind, value: string): string {
  return `${url}#/club/${kind}/${encodeURIComponent(value)}`;
}

/** Reads a link or a club's address, as pasted or typed: `192.168.1.5:7807` will do. */
export function parseLink(typed: string): ClubLink | undefined {
  const text = typed.trim().replace(/^[<"']|[>"'.,]+$/g, '');
  try {
    const { protocol, origin, pathname, hash } = new URL(text.includes('://') ? text : `http://${text}`);
    if (protocol !== 'http:' && protocol !== 'https:') return undefined;
    const url = origin + pathname.replace(/\/(index\.html)?$/, '').concat('/');
    const [, step, value = ''] = /^#\/club\/([^/]+)\/([^/?]+)/.exec(hash) ?? [];
    const kind = KINDS.find((each) => each === step);
    return kind ? { url, kind, value: decodeURIComponent(value) } : { url, kind: 'club' };
  } catch {
    return undefined;
  }
}

/** Whether a link leads anywhere only on the computer that made it. */
export function isLoopback(link: string): boolean {
  return /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/.test(link);
}
