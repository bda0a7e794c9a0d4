import { isKnown } from '../../app/players.ts';
import type { NamedPlayer } from '../../app/records.ts';
import { newId } from '../../core/ids.ts';
import { lookKey, nameKey, searchKey } from '../../core/names.ts';
import type { KnownPlayer, Player } from '../../core/schemas.ts';
import type { Sql } from './sql.ts';

/** The id of the guest's row. */
export const GUEST = '';

export function getPlayer(sql: Sql, player: NamedPlayer): KnownPlayer | null {
  const having = (column: 'id' | 'key' | 'look', value: string): KnownPlayer | undefined =>
    value === ''
      ? undefined
      : sql.rows<KnownPlayer>(`SELECT id, name FROM players WHERE ${column} = ? ORDER BY key LIMIT 1`, value)[0];
  return (
    (isKnown(player) ? having('id', player.id) : (having('key', nameKey(player)) ?? having('look', lookKey(player)))) ??
    null
  );
}

/** Null, which no row refers to, for a player who isn't there. */
export function idOf(sql: Sql, player: Player): string | null {
  return player === null ? GUEST : (getPlayer(sql, player)?.id ?? null);
}

/** The id to write under, for which a new name gets a row. Null for a player who has been removed. */
export function enrol(sql: Sql, player: Player): string | null {
  if (player === null) sql.run("INSERT OR IGNORE INTO players VALUES (?, '', '', '', '')", GUEST);
  return typeof player === 'string' ? enrolPlayer(sql, player).id : idOf(sql, player);
}

export function enrolPlayer(sql: Sql, name: string): KnownPlayer {
  const known = getPlayer(sql, name);
  if (known) return known;
  const id = newId();
  sql.run('INSERT INTO players (name, key, look, search, id) VALUES (?, ?, ?, ?, ?)', ...formsOf(name), id);
  return { id, name };
}

export function listPlayers(sql: Sql): string[] {
  return sql.rows<{ name: string }>("SELECT name FROM players WHERE key != '' ORDER BY key").map(({ name }) => name);
}

/** False if the name is another player's. */
export function renamePlayer(sql: Sql, { id }: KnownPlayer, to: string): boolean {
  if ((getPlayer(sql, to)?.id ?? id) !== id) return false;
  sql.run('UPDATE players SET name = ?, key = ?, look = ?, search = ? WHERE id = ?', ...formsOf(to), id);
  return true;
}

/** Everything of theirs goes by cascade. */
export function removePlayer(sql: Sql, { id }: KnownPlayer): void {
  sql.run('DELETE FROM players WHERE id = ?', id);
}

function formsOf(name: string): string[] {
  return [name, nameKey(name), lookKey(name), searchKey(name)];
}
