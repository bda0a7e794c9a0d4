// Writes that the store hasn't confirmed are noted in localStorage, the one place that a closing page can still reach.
// The next page sends them. Nothing is ever read from here as a game: it is a relay, not a store.

import { newId } from '../../core/ids.ts';
import { pause } from '../../core/waiting.ts';
import { unlessRefused } from '../shell/settings.ts';
import type { Write } from './outbox.ts';

const PREFIX = 'rpz.waiting.';
const OWN_KEY = PREFIX + newId();

/** How long a reloaded page gives its predecessor to let go. */
const HANDOVER_MS = 1_000;

export function shelve(writes: readonly Write[]): void {
  // If storage is full or refused, the writes still wait in memory, and the page asks before it closes on them.
  unlessRefused(() => {
    localStorage.removeItem(OWN_KEY);
    if (writes.length > 0) localStorage.setItem(OWN_KEY, JSON.stringify(writes));
  });
}

/** Hands over what closed tabs have left. A tab holds the lock of its own shelf for as long as it lives. */
export async function inheritWrites(take: (writes: Write[]) => void): Promise<void> {
  void withLock(OWN_KEY, () => new Promise(() => {}));
  const keys = unlessRefused(() => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) ?? [];
  const handovers = keys.map((key) =>
    withLock(key, async () => {
      const shelved = localStorage.getItem(key);
      localStorage.removeItem(key);
      if (shelved !== null) take(JSON.parse(shelved));
    }),
  );
  await Promise.race([Promise.all(handovers), pause(HANDOVER_MS)]);
}

/** A site on plain HTTP has no locks, and one whose storage is refused has none that work. */
async function withLock(key: string, work: () => Promise<void>): Promise<void> {
  await (navigator.locks?.request(key, work) ?? work()).catch(() => {});
}
