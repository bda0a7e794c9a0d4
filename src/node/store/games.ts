import type { Game, GameChange, GameSummary, NamedPlayer, StoredGame } from '../../app/records.ts';
import type { Player } from '../../core/schemas.ts';
import { enrol, GUEST, idOf } from './players.ts';
import type { Sql } from './sql.ts';

const HAS_MOVES = 'EXISTS (SELECT 1 FROM moves WHERE game = games.id)';

export function putGame(sql: Sql, game: Game): void {
  const { id, attempt = id, purpose = 'record', label = null, kind, title, head, played, finished, revision } = game;
  const player = attempt === id ? enrol(sql, game.player) : ownerOfAttempt(sql, attempt, game.player);
  if (player === null) return;
  deleteGame(sql, id);
  sql.run(`DELETE FROM games WHERE player = ? AND finished = 0 AND kind = ? AND NOT ${HAS_MOVES}`, player, kind);
  if (purpose === 'play-test') {
    sql.run(
      "DELETE FROM games WHERE player = ? AND finished = 0 AND purpose = 'play-test' AND attempt != ?",
      player,
      attempt,
    );
  }
  const values = [id, player, kind, title, head, played, Number(finished), revision, timeOfChange(sql, player, id)];
  sql.run('INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)', ...values, attempt, purpose, label);
  sql.run('INSERT INTO setups VALUES (?, ?)', id, game.setup);
  appendMoves(sql, id, 0, game.moves);
}

/** Whoever has the attempt's first game, or else a copy: the guest's window may not know that it was handed over. */
export function ownerOfAttempt(sql: Sql, attempt: string, otherwise: Player): string | null {
  const games = sql.rows<{ id: string; player: string }>('SELECT id, player FROM games WHERE attempt = ?', attempt);
  const copy = otherwise === null ? games.find(({ player }) => player !== GUEST) : undefined;
  return (games.find(({ id }) => id === attempt) ?? copy)?.player ?? enrol(sql, otherwise);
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

type GameRow = Omit<StoredGame, 'moves' | 'finished' | 'owner'> & { finished: number; ownerId: string };

export function getGame(sql: Sql, id: string): StoredGame | null {
  const [row] = sql.rows<GameRow>(
    `SELECT games.id, kind, nullif(name, '') AS player, title, setup, head, played, finished, revision,
       attempt, purpose, label, players.id AS ownerId
     FROM games JOIN players ON players.id = games.player JOIN setups ON game = games.id WHERE games.id = ?`,
    id,
  );
  if (!row) return null;
  const { ownerId, ...game } = row;
  const owner = game.player === null ? null : { id: ownerId, name: game.player };
  const moves = sql.rows<{ move: string }>('SELECT move FROM moves WHERE game = ? ORDER BY number', id);
  return { ...game, owner, finished: game.finished === 1, moves: moves.map(({ move }) => move) };
}

export function listGames(sql: Sql, player: Player): GameSummary[] {
  const games = sql.rows<Omit<GameSummary, 'started'> & { started: number }>(
    `SELECT id, kind, title, played, updated_at AS updatedAt, ${HAS_MOVES} AS started, attempt, purpose, label
     FROM games WHERE player = ? AND finished = 0 AND purpose != 'play-test' ORDER BY updated_at DESC`,
    idOf(sql, player),
  );
  return games.map((game) => ({ ...game, started: game.started === 1 }));
}

export function getAttempt(sql: Sql, player: Player, attempt: string): StoredGame[] {
  return sql
    .rows<{ id: string }>(
      'SELECT id FROM games WHERE attempt = ? AND player = ? ORDER BY updated_at DESC',
      attempt,
      idOf(sql, player),
    )
    .flatMap(({ id }) => getGame(sql, id) ?? []);
}

export function handOver(sql: Sql, attempt: string, to: NamedPlayer): boolean {
  const owners = sql.rows<{ player: string }>('SELECT DISTINCT player FROM games WHERE attempt = ?', attempt);
  if (!owners.some(({ player }) => player === GUEST)) return owners.some(({ player }) => player === idOf(sql, to));
  const finishes = sql.rows(
    'SELECT id FROM endings WHERE attempt = ? UNION SELECT game FROM results WHERE player = ? AND game = ?',
    ...[attempt, GUEST, attempt],
  );
  const player = finishes.length === 0 ? enrol(sql, to) : null;
  return (
    player !== null &&
    sql.run('UPDATE games SET player = ? WHERE attempt = ? AND player = ?', player, attempt, GUEST) > 0
  );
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
