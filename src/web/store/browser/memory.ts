import { queue } from '../../../core/waiting.ts';
import type { Entry, Table, Transact, Transaction } from './tables.ts';

/** Tables that last as long as the page, for a browser that refuses storage. */
export function memoryTables(): Transact {
  const all = new Map<Table, Map<string, Entry>>();
  const entriesOf = <T extends Table>(table: T): Map<string, Entry<T>> => {
    if (!all.has(table)) all.set(table, new Map());
    return all.get(table) as Map<string, Entry<T>>;
  };
  const tables: Transaction = {
    get: async (table, key) => entriesOf(table).get(key),
    list: async (table, owner) =>
      [...entriesOf(table).values()]
        .filter((entry) => owner === undefined || entry.owner === owner)
        .sort((a, b) => (a.key < b.key ? -1 : 1)),
    put: async (table, entry) => entriesOf(table).set(entry.key, entry),
    delete: async (table, key) => entriesOf(table).delete(key),
  };

  const inTurn = queue();
  return (_mode, work) => inTurn(() => work(tables));
}
