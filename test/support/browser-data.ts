import { readFileSync } from 'node:fs';

/** What the released page left in a browser. */
export const RELEASED_BROWSER = JSON.parse(readFileSync('test/fixtures/v1/7e12125/browser.json', 'utf8'));

/** Writes a dumped IndexedDB database. It names nothing outside itself, so that a page can run it too. */
export function loadDatabase({ name, version, stores }) {
  return new Promise<void>((resolve, reject) => {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      for (const { name, keyPath, indexes, entries } of stores) {
        const store = opening.result.createObjectStore(name, { keyPath });
        for (const index of indexes) store.createIndex(index.name, index.keyPath);
        for (const entry of entries) store.put(entry);
      }
    };
    opening.onsuccess = () => resolve(opening.result.close());
    opening.onerror = () => reject(opening.error);
  });
}
