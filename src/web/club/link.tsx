import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { isLoopback, type LinkKind, makeLink } from '../../app/club/links.ts';
import { SITE } from '../store/host.ts';
import { Copyable } from '../ui/copyable.tsx';
import { useAnswer } from './asking.ts';
import { Trouble } from './trouble.tsx';
import { clubTerms, clubWords } from './words.ts';

/** The blank margin that scanners need, in modules. */
const QUIET_ZONE = 4;

interface LinkProps {
  readonly kind: LinkKind;
  /** Without one, the link is the club's own address. */
  readonly value: string | null;
}

/** A link for another device, to copy or to scan. */
export function LinkToShare({ kind, value }: LinkProps): JSX.Element {
  const about = useAnswer((club) => club.about(), []);
  if (!about.value) return <Trouble problem={about.problem} />;
  // The club's own idea of its address is a guess, and one that has brought this page from afar is known to work.
  const url = isLoopback(SITE.href) ? (about.value.url ?? SITE.href) : SITE.href;
  const link = value === null ? url : makeLink(url, kind, value);
  const words = clubWords.value.link;
  return (
    <>
      <Copyable label={words.label} action={words.copy} text={link} />
      {isLoopback(url) ? <p class="soft">{clubTerms.value.onlyHere}</p> : <QrCode text={link} />}
    </>
  );
}

function QrCode({ text }: { readonly text: string }): JSX.Element {
  const { data, size } = useMemo(() => encode(text, { border: QUIET_ZONE }), [text]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg class="club-qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={clubWords.value.link.qrCode}>
      <path d={squares.join('')} />
    </svg>
  );
}
