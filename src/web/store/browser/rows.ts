import { botKey } from '../../../app/bots/kept-bots.ts';
import { lookKey, nameKey } from '../../../core/names.ts';
import type { Entry, Owner, Rows, Table, Transaction } from './tables.ts';

/** The tables whose rows belong to a player. */
export const OWNED_TABLES = ['games', 'endings', 'results', 'rounds', 'tries', 'saves'] as const;

export const SETTINGS_KEY = 'settings';

/** No name or id holds a line break, so one parts the pieces of a key. */
export function ownedKey(owner: Owner, key: string): string {
  return `${owner ?? ''}\n${key}`;
}

const KEYS: { readonly [T in Table]: (row: Rows[T]) => string } = {
  players: ({ id }) => id,
  games: ({ id }) => id,
  endings: ({ id }) => id,
  results: ({ player, id }) => ownedKey(player, id),
  rounds: ({ gameId, index }) => `${gameId}\n${index}`,
  tries: ({ id }) => id,
  saves: ({ player, name }) => ownedKey(player, nameKey(name)),
  levels: ({ name }) => nameKey(name),
  bots: botKey,
  settings: () => SETTINGS_KEY,
};

export function entryOf<T extends Table>(table: T, row: Rows[T]): Entry<T> {
  const owner = table === 'players' && 'name' in row ? lookKey(row.name) : ('player' in row && row.player) || '';
  return { key: KEYS[table](row), owner, row };
}

export async function getRow<T extends Table>(
  tables: Transaction,
  table: T,
  key: string,
): Promise<Rows[T] | undefined> {
  return (await tables.get(table, key))?.row;
}

/** The row that this one would replace. */
export function rivalOf<T extends Table>(tables: Transaction, table: T, row: Rows[T]): Promise<Rows[T] | undefined> {
  return getRow(tables, table, KEYS[table](row));
}

/** All of a table's rows, or one owner's, in order of key. */
export async function listRows<T extends Table>(tables: Transaction, table: T, owner?: Owner): Promise<Rows[T][]> {
  return (await tables.list(table, owner === null ? '' : owner)).map(({ row }) => row);
}

export async function putRow<T extends Table>(tables: Transaction, table: T, row: Rows[T]): Promise<void> {
  await tables.put(table, entryOf(table, row));
}

/** Leaves a row that is there as it is. */
export async function addRow<T extends Table>(tables: Transaction, table: T, row: Rows[T]): Promise<void> {
  if (!(await rivalOf(tables, table, row))) await putRow(tables, table, row);
}

export async function deleteRow<T extends Table>(tables: Transaction, table: T, row: Rows[T]): Promise<void> {
  await tables.delete(table, KEYS[table](row));
}

export function unstamped<T extends { readonly at: number }>({ at: _at, ...rest }: T): Omit<T, 'at'> {
  return rest;
}

export function latestFirst<T extends { readonly at: number }>(rows: readonly T[]): T[] {
  return rows.toSorted((a, b) => b.at - a.at);
}
