import type { StoredTry, Try } from '../../../app/records.ts';
import type { Player } from '../../../core/schemas.ts';
import { enrol, rowsOf } from './players.ts';
import { addRow, latestFirst } from './rows.ts';
import { stamp, type Transaction } from './tables.ts';

export async function recordTry(tables: Transaction, tried: Try): Promise<void> {
  const player = await enrol(tables, tried.player);
  if (player !== undefined) await addRow(tables, 'tries', { ...tried, player, at: stamp() });
}

export async function listTries(tables: Transaction, player: Player): Promise<StoredTry[]> {
  const rows = latestFirst(await rowsOf(tables, 'tries', player)).reverse();
  return rows.map(({ player: _owner, at: _at, ...tried }) => tried);
}
