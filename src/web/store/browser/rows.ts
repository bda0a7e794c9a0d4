import { playerKey } from '../../../app/players.ts';
import type { GameResult } from '../../../app/records.ts';
import { isBetter } from '../../../app/standings.ts';
import { nameKey } from '../../../core/names.ts';
import type { Player } from '../../../core/schemas.ts';
import type { Rows, Table, Transaction } from './tables.ts';

/** The tables whose rows belong to a player. */
export const OWNED_TABLES = ['games', 'results', 'rounds', 'saves'] as const;

export const SETTINGS_KEY = 'settings';

/** No name holds a line break, so one parts the pieces of a key. */
export function saveKey(player: Player, name: string): string {
  return `${playerKey(player)}\n${nameKey(name)}`;
}

const KEYS: { readonly [T in Table]: (row: Rows[T]) => string } = {
  players: ({ name }) => nameKey(name),
  games: ({ id }) => id,
  results: ({ player, id }) => `${playerKey(player)}\n${id}`,
  rounds: ({ gameId, index }) => `${gameId}\n${index}`,
  saves: ({ player, name }) => saveKey(player, name),
  levels: ({ name }) => nameKey(name),
  settings: () => SETTINGS_KEY,
};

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

/** All of a table's rows, or one player's, in order of key. */
export async function listRows<T extends Table>(tables: Transaction, table: T, player?: Player): Promise<Rows[T][]> {
  const entries = await tables.list(table, player === undefined ? undefined : playerKey(player));
  return entries.map(({ row }) => row);
}

export async function putRow<T extends Table>(tables: Transaction, table: T, row: Rows[T]): Promise<void> {
  const owner = playerKey(('player' in row && row.player) || null);
  await tables.put(table, { key: KEYS[table](row), owner, row });
}

/** Makes a player known, and gives their name as it was first given. */
export async function enrol<P extends Player>(tables: Transaction, player: P): Promise<P | string> {
  if (player === null) return player;
  const known = await getRow(tables, 'players', nameKey(player));
  if (!known) await putRow(tables, 'players', { name: player });
  return known?.name ?? player;
}

export async function keepBetterResult(tables: Transaction, result: GameResult): Promise<void> {
  const kept = await rivalOf(tables, 'results', result);
  if (kept && !isBetter(result, kept)) return;
  await putRow(tables, 'results', { ...result, player: await enrol(tables, result.player) });
}
