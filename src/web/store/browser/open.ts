import { type Store, StoreError } from '../../../app/store.ts';
import { noteRefusal } from '../status.ts';
import { openIndexedDb } from './indexed-db.ts';
import { memoryTables } from './memory.ts';
import { storeOnTables } from './store.ts';
import type { Transact } from './tables.ts';

/** IndexedDB; or, where that is refused, memory, and the page says that nothing is kept. */
export const browserTables: Promise<Transact> = openIndexedDb('rock-paper-zombies').catch((error: unknown) => {
  if (!(error instanceof StoreError)) throw error;
  noteRefusal(error.problem);
  return memoryTables();
});

export const browserStore: Promise<Store> = browserTables.then(storeOnTables);
