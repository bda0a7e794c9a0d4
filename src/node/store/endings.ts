import { earnsResult } from '../../app/endings.ts';
import type { Ending, EndingSummary, NamedPlayer, StoredEnding } from '../../app/records.ts';
import type { Player } from '../../core/schemas.ts';
import { ownerOfAttempt } from './games.ts';
import { enrol, GUEST, idOf } from './players.ts';
import { keepBetter, listResults } from './results.ts';
import type { Sql } from './sql.ts';

const SUMMARY = 'endings.id, attempt, purpose, kind, title, played, verdict, finished_at AS finishedAt';

type WithJson<T, Field extends keyof T> = Omit<T, Field> & Record<Field, string>;

export function recordEnding(sql: Sql, ending: Ending): void {
  const { id, attempt, purpose, kind, title, played, verdict, setup, moves } = ending;
  const owner = ownerOfAttempt(sql, attempt, ending.player);
  if (owner === null) return;
  sql.run(
    'INSERT OR IGNORE INTO endings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
    ...[
      id,
      owner,
      attempt,
      purpose,
      kind,
      title,
      played,
      JSON.stringify(verdict),
      Date.now(),
      setup,
      JSON.stringify(moves),
    ],
  );
  if (earnsResult(ending, owner === GUEST)) keepBetter(sql, owner, attempt, verdict);
}

export function getEnding(sql: Sql, id: string): StoredEnding | null {
  const [row] = sql.rows<WithJson<StoredEnding, 'verdict' | 'moves'>>(
    `SELECT ${SUMMARY}, nullif(name, '') AS player, setup, moves
     FROM endings JOIN players ON players.id = endings.player WHERE endings.id = ?`,
    id,
  );
  return row ? { ...row, verdict: JSON.parse(row.verdict), moves: JSON.parse(row.moves) } : null;
}

export function listEndings(sql: Sql, player: Player): EndingSummary[] {
  const rows = sql.rows<WithJson<EndingSummary, 'verdict'>>(
    `SELECT ${SUMMARY} FROM endings WHERE player = ? ORDER BY finished_at DESC, rowid DESC`,
    idOf(sql, player),
  );
  return rows.map((row) => ({ ...row, verdict: JSON.parse(row.verdict) }));
}

export function deleteEnding(sql: Sql, id: string): void {
  const [ending] = sql.rows<{ attempt: string }>('SELECT attempt FROM endings WHERE id = ?', id);
  if (!ending) return;
  sql.run('DELETE FROM endings WHERE id = ?', id);
  sql.run(
    'DELETE FROM games WHERE attempt = ? AND finished = 1 AND NOT EXISTS (SELECT 1 FROM endings WHERE attempt = games.attempt)',
    ending.attempt,
  );
}

export function adoptGuest(sql: Sql, player: NamedPlayer): void {
  const owner = enrol(sql, player);
  if (owner === null) return;
  for (const { id, player: _guest, ...verdict } of listResults(sql, null)) keepBetter(sql, owner, id, verdict);
  sql.run('DELETE FROM results WHERE player = ?', GUEST);
  for (const table of ['games', 'endings', 'tries'])
    sql.run(`UPDATE ${table} SET player = ? WHERE player = ?`, owner, GUEST);
}
