// Apart from share.ts, so that telling a code from a name doesn't load the decompressor.

/** A code's format version and its letters, alone or at the end of a link. */
export const SHARE_CODE = /(?:^|#\/s\/)rpz(\d+)-([\w-]*)/;

/** The link that opens a code in the page at `site`. The code is after the `#`, so no host ever sees it. */
export function linkTo(code: string, site: string): string {
  return `${site.replace(/#.*/s, '')}#/s/${code}`;
}
