import { type IDBPDatabase, openDB } from 'idb';
import { type FileFault, StoreError } from '../../../app/store.ts';
import { type Mode, TABLES, type Transact, type Transaction } from './tables.ts';
import { UPGRADES, type Upgrade, type Upgrading } from './upgrades.ts';

const SHOWN_AS = 'IndexedDB';
const FAULTS: Readonly<Record<string, FileFault>> = { QuotaExceededError: 'full', SecurityError: 'denied' };

/** Rejects with a StoreError where the browser refuses, or a newer version of the game has been here. */
export async function openIndexedDb(name: string, upgrades = UPGRADES): Promise<Transact> {
  const database = await connect(name, upgrades).catch((error: unknown) => {
    throw asStoreError(error, 'write-failed');
  });
  return (mode, work) =>
    transact(database, mode, work).catch((error: unknown) => {
      throw error instanceof DOMException
        ? asStoreError(error, mode === 'readonly' ? 'read-failed' : 'write-failed')
        : error;
    });
}

async function connect(name: string, upgrades: readonly Upgrade[]): Promise<IDBPDatabase> {
  const database = await openDB(name, upgrades.length, {
    upgrade: (old, version, _wanted, transaction) => {
      // The opening fails with it, and that is what is reported.
      wholeOrNot(transaction, upgrade(old, transaction, upgrades.slice(version))).catch(() => {});
    },
    // A newer version in another tab can't upgrade while this one holds on.
    blocking: () => database.close(),
  });
  return database;
}

async function upgrade(database: IDBPDatabase, transaction: Upgrading, steps: readonly Upgrade[]): Promise<void> {
  for (const step of steps) await step(database, transaction);
}

async function transact<T>(database: IDBPDatabase, mode: Mode, work: (tables: Transaction) => Promise<T>): Promise<T> {
  // Typed for writing in either mode: the browser itself refuses a write while reading.
  const transaction = database.transaction(TABLES, mode as 'readwrite');
  const working = work({
    get: (table, key) => transaction.objectStore(table).get(key),
    list: (table, owner) => {
      const rows = transaction.objectStore(table);
      return owner === undefined ? rows.getAll() : rows.index('owner').getAll(owner);
    },
    put: (table, entry) => transaction.objectStore(table).put(entry),
    delete: (table, key) => transaction.objectStore(table).delete(key),
  });
  return wholeOrNot(transaction, working);
}

async function wholeOrNot<T>(transaction: Pick<Upgrading, 'abort' | 'done'>, working: Promise<T>): Promise<T> {
  working.catch(() => transaction.abort()).catch(() => {});
  const [value] = await Promise.all([working, transaction.done]);
  return value;
}

function asStoreError(error: unknown, code: 'read-failed' | 'write-failed'): StoreError {
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  if (name === 'VersionError') return new StoreError({ code: 'newer-store', file: SHOWN_AS });
  return new StoreError({ code, file: SHOWN_AS, fault: FAULTS[name] ?? 'other', detail: message });
}
