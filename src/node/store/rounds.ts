import type { NamedPlayer, RoundRecord } from '../../app/records.ts';
import { forgottenRound } from '../../app/stored-rounds.ts';
import { newId } from '../../core/ids.ts';
import type { Player } from '../../core/schemas.ts';
import type { Gesture, Mode, Outcome } from '../../rps/gestures.ts';
import { addRounds, NO_ROUNDS, type Tally } from '../../rps/tally.ts';
import { enrol, idOf } from './players.ts';
import type { Sql } from './sql.ts';

export function recordRound(sql: Sql, { gameId, index, player, mode, result, throws }: RoundRecord): void {
  const owner = enrol(sql, player);
  if (owner === null) return;
  const values = [owner, gameId, index, mode, result, throws?.player ?? null, throws?.computer ?? null];
  sql.run('INSERT OR IGNORE INTO rounds VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)', ...values);
}

export function lifetimeTally(sql: Sql, player: NamedPlayer): Tally {
  const counts = sql.rows<{ result: Outcome; rounds: number }>(
    'SELECT result, count(*) AS rounds FROM rounds WHERE player = ? GROUP BY result',
    idOf(sql, player),
  );
  return counts.reduce((tally, { result, rounds }) => addRounds(tally, result, rounds), NO_ROUNDS);
}

export function recallRounds(sql: Sql, player: NamedPlayer, mode: Mode, limit: number): RoundRecord[] {
  const rows = sql.rows<Omit<RoundRecord, 'throws'> & { thrown: Gesture; met: Gesture }>(
    `SELECT game AS gameId, number AS "index", name AS player, mode, result, thrown, met
     FROM rounds JOIN players ON id = rounds.player
     WHERE id = ? AND mode = ? AND thrown IS NOT NULL ORDER BY sequence DESC LIMIT ?`,
    ...[idOf(sql, player), mode, limit],
  );
  return rows.reverse().map(({ thrown, met, ...round }) => ({ ...round, throws: { player: thrown, computer: met } }));
}

export function forgetThrows(sql: Sql, player: Player): void {
  const owner = idOf(sql, player);
  sql.run('UPDATE rounds SET thrown = NULL, met = NULL WHERE player = ?', owner);
  for (const { id } of sql.rows<{ id: string }>("SELECT id FROM games WHERE player = ? AND kind = 'rps'", owner)) {
    forgetMatch(sql, id);
  }
  const endings = sql.rows<{ id: string; moves: string }>(
    "SELECT id, moves FROM endings WHERE player = ? AND kind = 'rps'",
    owner,
  );
  for (const { id, moves } of endings) {
    sql.run('UPDATE endings SET moves = ? WHERE id = ?', JSON.stringify(JSON.parse(moves).map(forgottenRound)), id);
  }
}

function forgetMatch(sql: Sql, id: string): void {
  const known = sql
    .rows<{ number: number; move: string }>('SELECT number, move FROM moves WHERE game = ?', id)
    .filter(({ move }) => move !== forgottenRound(move));
  for (const { number, move } of known) {
    sql.run('UPDATE moves SET move = ? WHERE game = ? AND number = ?', forgottenRound(move), id, number);
  }
  // By this a window that has the match open learns of it: even before its first round, it knows the earlier matches.
  sql.run('UPDATE games SET revision = ? WHERE id = ?', newId(), id);
}
