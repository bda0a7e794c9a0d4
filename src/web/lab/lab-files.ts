// The lab's large files are left out of the first offline download. The page keeps each when it first needs it, and the
// service worker serves and renews those that are kept.

/** Within the site. */
export const LAB_FOLDER = 'assets/lab/';

export function labCacheOf(site: string): string {
  return `lab-${site}`;
}

/** A file's address without the hash of its content, which is what it shares with its next version. */
export function unversioned(url: string): string {
  return url.replace(/-[\w-]{8}(?=\.\w+$)/, '');
}
