import { playerKey } from '../../app/players.ts';
import { nameKey, searchKey } from '../../core/names.ts';
import type { Player } from '../../core/schemas.ts';
import type { Sql } from './database.ts';

/** Makes sure that the player has a row, and gives its key. */
export function enrol(sql: Sql, player: Player): string {
  const key = playerKey(player);
  sql.run('INSERT OR IGNORE INTO players VALUES (?, ?, ?)', key, player ?? '', searchKey(player ?? ''));
  return key;
}

export function listPlayers(sql: Sql): string[] {
  return sql.rows<{ name: string }>("SELECT name FROM players WHERE key != '' ORDER BY key").map(({ name }) => name);
}

/** Everything of theirs follows by cascade. */
export function renamePlayer(sql: Sql, from: string, to: string): 'renamed' | 'no-such-player' | 'name-taken' {
  const exists = (key: string): boolean => sql.rows('SELECT 1 FROM players WHERE key = ?', key).length > 0;
  const [oldKey, newKey] = [nameKey(from), nameKey(to)];
  if (!exists(oldKey)) return 'no-such-player';
  if (newKey !== oldKey && exists(newKey)) return 'name-taken';
  sql.run('UPDATE players SET key = ?, name = ?, search = ? WHERE key = ?', newKey, to, searchKey(to), oldKey);
  return 'renamed';
}

export function removePlayer(sql: Sql, name: string): void {
  sql.run('DELETE FROM players WHERE key = ?', nameKey(name));
}
