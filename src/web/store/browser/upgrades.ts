import type { IDBPDatabase, IDBPTransaction } from 'idb';
import { entryOf } from './rows.ts';
import { fromVersion1 } from './version-1.ts';

export type Upgrading = IDBPTransaction<unknown, string[], 'versionchange'>;

/** It may wait for its transaction's requests, and for nothing else: the browser commits once none is pending. */
export type Upgrade = (database: IDBPDatabase, transaction: Upgrading) => void | Promise<void>;

/** Entry N takes the database from version N to N + 1. Released entries are never edited: add another. */
export const UPGRADES: readonly Upgrade[] = [
  (database) => {
    for (const table of ['players', 'games', 'results', 'rounds', 'saves', 'levels', 'settings'])
      addTable(database, table);
  },
  async (database, transaction) => {
    for (const table of ['endings', 'tries', 'bots']) addTable(database, table);
    const read = async (table: string) => (await transaction.objectStore(table).getAll()).map(({ row }) => row);
    const contents = fromVersion1({
      players: await read('players'),
      games: await read('games'),
      results: await read('results'),
      rounds: await read('rounds'),
      saves: await read('saves'),
      levels: [],
      settings: [],
    });
    // Every row keeps its key, so each replaces its old self.
    for (const table of ['players', 'games', 'endings', 'results', 'rounds', 'saves'] as const) {
      await Promise.all(contents[table].map((row) => transaction.objectStore(table).put(entryOf(table, row))));
    }
  },
];

function addTable(database: IDBPDatabase, table: string): void {
  database.createObjectStore(table, { keyPath: 'key' }).createIndex('owner', 'owner');
}
