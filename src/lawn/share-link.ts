// Apart from share.ts, so that telling a code from a name doesn't load the decompressor.

/** Where a code may start in a message. Only its checksum can tell where it ends. */
export interface Sighting {
  readonly version: number;
  /** All the letters from there to the end of the message. */
  readonly letters: string;
}

/** A site's address can look like the start of a code, and a chat may show a link cut short beside the whole one. */
const MOST_SIGHTINGS = 8;

/** Finds codes among other words, however they have been broken into lines, quoted, escaped or typeset. */
export function sightCodes(message: string): Sighting[] {
  const unescaped = message.replace(/%(?:25)*([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number(`0x${hex}`)));
  // A typographer's dash stands for one hyphen in some programs, and for two in others.
  const readings = new Set(['-', '--'].map((hyphens) => unescaped.replace(/[–—]/g, hyphens)));
  const sightings: Sighting[] = [];
  for (const reading of readings) {
    const letters = reading.replace(/\p{Pd}/gu, '-').replace(/[^\w-]/g, '');
    for (const { 0: head, 1: version, index } of letters.matchAll(/rpz(\d+)-/gi)) {
      if (sightings.length === MOST_SIGHTINGS) break;
      sightings.push({ version: Number(version), letters: letters.slice(index + head.length) });
    }
  }
  return sightings;
}

export function holdsCode(message: string): boolean {
  return sightCodes(message).length > 0;
}

/** The link that opens a code in the page at `site`. The code is after the `#`, so no host ever sees it. */
export function linkTo(code: string, site: string): string {
  return `${site.replace(/#.*/s, '')}#/s/${code}`;
}
