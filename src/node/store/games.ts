import { playerKey } from '../../app/players.ts';
import type { GameChange, GameSummary, StoredGame } from '../../app/records.ts';
import type { Player } from '../../core/schemas.ts';
import type { Sql } from './database.ts';
import { enrol } from './players.ts';

const HAS_MOVES = 'EXISTS (SELECT 1 FROM moves WHERE game = games.id)';

export function putGame(sql: Sql, game: StoredGame): void {
  const { id, kind, title, head, played, finished, revision } = game;
  const player = enrol(sql, game.player);
  deleteGame(sql, id);
  sql.run(`DELETE FROM games WHERE player = ? AND finished = 0 AND kind = ? AND NOT ${HAS_MOVES}`, player, kind);
  const values = [id, player, kind, title, head, played, Number(finished), revision, timeOfChange(sql, player, id)];
  sql.run('INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)', ...values);
  sql.run('INSERT INTO setups VALUES (?, ?)', id, game.setup);
  appendMoves(sql, id, 0, game.moves);
}

export function changeGame(sql: Sql, change: GameChange): boolean {
  const { id, from, keep, head, played, finished, revision } = change;
  const [game] = sql.rows<{ player: string; revision: string }>('SELECT player, revision FROM games WHERE id = ?', id);
  if (game?.revision !== from) return game?.revision === revision;
  sql.run(
    'UPDATE games SET head = ?, played = ?, finished = ?, revision = ?, updated_at = ? WHERE id = ?',
    ...[head, played, Number(finished), revision, timeOfChange(sql, game.player, id), id],
  );
  sql.run('DELETE FROM moves WHERE game = ? AND number >= ?', id, keep);
  appendMoves(sql, id, keep, change.append);
  return true;
}

export function getGame(sql: Sql, id: string): StoredGame | null {
  const [game] = sql.rows<Omit<StoredGame, 'moves' | 'finished'> & { finished: number }>(
    `SELECT id, kind, nullif(name, '') AS player, title, setup, head, played, finished, revision
     FROM games JOIN players ON key = games.player JOIN setups ON game = id WHERE id = ?`,
    id,
  );
  if (!game) return null;
  const moves = sql.rows<{ move: string }>('SELECT move FROM moves WHERE game = ? ORDER BY number', id);
  return { ...game, finished: game.finished === 1, moves: moves.map(({ move }) => move) };
}

export function listGames(sql: Sql, player: Player): GameSummary[] {
  const games = sql.rows<Omit<GameSummary, 'started'> & { started: number }>(
    `SELECT id, kind, title, played, updated_at AS updatedAt, ${HAS_MOVES} AS started
     FROM games WHERE player = ? AND finished = 0 ORDER BY updated_at DESC`,
    playerKey(player),
  );
  return games.map((game) => ({ ...game, started: game.started === 1 }));
}

export function deleteGame(sql: Sql, id: string): void {
  sql.run('DELETE FROM games WHERE id = ?', id);
}

function appendMoves(sql: Sql, id: string, from: number, moves: readonly string[]): void {
  for (const [offset, move] of moves.entries()) sql.run('INSERT INTO moves VALUES (?, ?, ?)', id, from + offset, move);
}

/** Now, but after the player's other games even if the clock hasn't ticked or has been set back. */
function timeOfChange(sql: Sql, player: string, id: string): number {
  const [latest] = sql.rows<{ time: number }>(
    'SELECT updated_at AS time FROM games WHERE player = ? AND finished = 0 AND id != ? ORDER BY time DESC LIMIT 1',
    player,
    id,
  );
  return Math.max(Date.now(), (latest?.time ?? 0) + 1);
}
