import type { IDBPDatabase, IDBPTransaction } from 'idb';

export type Upgrading = IDBPTransaction<unknown, string[], 'versionchange'>;

/** It may wait for its transaction's requests, and for nothing else: the browser commits once none is pending. */
export type Upgrade = (database: IDBPDatabase, transaction: Upgrading) => void | Promise<void>;

/** Entry N takes the database from version N to N + 1. Released entries are never edited: add another. */
export const UPGRADES: readonly Upgrade[] = [
  (database) => {
    for (const table of ['players', 'games', 'results', 'rounds', 'saves', 'levels', 'settings']) {
      database.createObjectStore(table, { keyPath: 'key' }).createIndex('owner', 'owner');
    }
  },
];
