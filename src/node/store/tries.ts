import type { StoredTry, Try } from '../../app/records.ts';
import type { Player } from '../../core/schemas.ts';
import { enrol, idOf } from './players.ts';
import type { Sql } from './sql.ts';

export function recordTry(sql: Sql, { player, ...tried }: Try): void {
  const owner = enrol(sql, player);
  if (owner === null) return;
  sql.run('INSERT OR IGNORE INTO tries (id, player, try) VALUES (?, ?, ?)', tried.id, owner, JSON.stringify(tried));
}

export function listTries(sql: Sql, player: Player): StoredTry[] {
  const rows = sql.rows<{ try: string }>('SELECT try FROM tries WHERE player = ? ORDER BY sequence', idOf(sql, player));
  return rows.map((row) => JSON.parse(row.try));
}
