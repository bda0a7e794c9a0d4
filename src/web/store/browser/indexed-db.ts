import { type IDBPDatabase, openDB } from 'idb';
import { type FileFault, StoreError } from '../../../app/store.ts';
import { type Mode, TABLES, type Transact, type Transaction } from './tables.ts';
import { UPGRADES, type Upgrade, type Upgrading } from './upgrades.ts';

const SHOWN_AS = 'IndexedDB';
const FAULTS: Readonly<Record<string, FileFault>> = { QuotaExceededError: 'full', SecurityError: 'denied' };

/** What comes of a connection that has been closed or lost, as iOS does to a page in the background. */
const DROPPED = ['InvalidStateError', 'UnknownError', 'AbortError', 'TransactionInactiveError'];

/**
 * Rejects with a StoreError where the browser refuses, or a newer version of the game has been here. A connection that
 * is dropped later is made again; while it can't be, the store is `unreachable`, so that writes wait for it.
 */
export async function openIndexedDb(name: string, upgrades = UPGRADES): Promise<Transact> {
  const reconnect = (): Promise<IDBPDatabase> => connect(name, upgrades);
  let connection = reconnect().catch((error: unknown) => (isDropped(error) ? reconnect() : Promise.reject(error)));
  await connection.catch((error: unknown) => {
    throw asStoreError(error, 'write-failed');
  });

  const withReconnection: Transact = async (mode, work) => {
    const used = connection;
    const database = await used.catch(() => undefined);
    try {
      if (database) return await transact(database, mode, work);
    } catch (error) {
      if (!isDropped(error)) throw error;
      database?.close();
    }
    if (connection === used) connection = reconnect();
    return transact(await connection, mode, work);
  };
  return (mode, work) =>
    withReconnection(mode, work).catch((error: unknown) => {
      if (!(error instanceof DOMException)) throw error;
      const code = mode === 'readonly' ? 'read-failed' : 'write-failed';
      // A newer version in another tab has upgraded it, and will take this tab's writes after a reload.
      if (!isDropped(error) && error.name !== 'VersionError') throw asStoreError(error, code);
      throw new StoreError({ code, file: SHOWN_AS, fault: 'unreachable', detail: error.message });
    });
}

function isDropped(error: unknown): boolean {
  return error instanceof DOMException && DROPPED.includes(error.name);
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
