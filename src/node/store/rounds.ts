import type { RoundRecord } from '../../app/records.ts';
import { nameKey } from '../../core/names.ts';
import type { Gesture, Mode, Outcome } from '../../rps/gestures.ts';
import { addRounds, NO_ROUNDS, type Tally } from '../../rps/tally.ts';
import type { Sql } from './database.ts';
import { enrol } from './players.ts';

export function recordRound(sql: Sql, { gameId, index, player, mode, result, throws }: RoundRecord): void {
  const values = [enrol(sql, player), gameId, index, mode, result, throws?.player ?? null, throws?.computer ?? null];
  sql.run('INSERT OR IGNORE INTO rounds VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)', ...values);
}

export function lifetimeTally(sql: Sql, player: string): Tally {
  const counts = sql.rows<{ result: Outcome; rounds: number }>(
    'SELECT result, count(*) AS rounds FROM rounds WHERE player = ? GROUP BY result',
    nameKey(player),
  );
  return counts.reduce((tally, { result, rounds }) => addRounds(tally, result, rounds), NO_ROUNDS);
}

export function recallRounds(sql: Sql, player: string, mode: Mode, limit: number): RoundRecord[] {
  const rows = sql.rows<Omit<RoundRecord, 'throws'> & { thrown: Gesture; met: Gesture }>(
    `SELECT game AS gameId, number AS "index", name AS player, mode, result, thrown, met
     FROM rounds JOIN players ON key = rounds.player
     WHERE key = ? AND mode = ? AND thrown IS NOT NULL ORDER BY sequence DESC LIMIT ?`,
    ...[nameKey(player), mode, limit],
  );
  return rows.reverse().map(({ thrown, met, ...round }) => ({ ...round, throws: { player: thrown, computer: met } }));
}

export function forgetThrows(sql: Sql, player: string): void {
  sql.run('UPDATE rounds SET thrown = NULL, met = NULL WHERE player = ?', nameKey(player));
}
