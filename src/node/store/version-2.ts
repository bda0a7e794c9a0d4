// The part of the migration to version 2 that SQL can't do. Its statements are its own, so that they stay version 2's.
import { endingOfOldGame } from '../../app/endings.ts';
import type { Game } from '../../app/records.ts';
import { lookKey } from '../../core/names.ts';
import type { Sql } from './sql.ts';

export function fillVersion2(sql: Sql): void {
  for (const { id, name } of sql.rows<{ id: string; name: string }>('SELECT id, name FROM players')) {
    sql.run('UPDATE players SET look = ? WHERE id = ?', lookKey(name), id);
  }
  for (const { id } of sql.rows<{ id: string }>('SELECT id FROM games WHERE finished = 1 ORDER BY updated_at')) {
    addToHistory(sql, id);
  }
}

function addToHistory(sql: Sql, id: string): void {
  const [game] = sql.rows<Game>(
    'SELECT id, kind, title, setup, head FROM games JOIN setups ON game = id WHERE id = ?',
    id,
  );
  const moves = sql.rows<{ move: string }>('SELECT move FROM moves WHERE game = ? ORDER BY number', id);
  const ending =
    game && endingOfOldGame({ ...game, player: null, finished: true, moves: moves.map(({ move }) => move) });
  if (!ending) return;
  sql.run(
    `INSERT INTO endings SELECT ?, player, id, purpose, kind, title, ?, ?, updated_at, ?, ? FROM games WHERE id = ?`,
    ...[ending.id, ending.played, JSON.stringify(ending.verdict), ending.setup, JSON.stringify(ending.moves), id],
  );
}
