import type { GameResult, LeaderboardQuery, Verdict } from '../../app/records.ts';
import { isBetter, ranksOf, type Standing, type Totals, totalsOf } from '../../app/standings.ts';
import { searchKey } from '../../core/names.ts';
import type { Player, PlayerName } from '../../core/schemas.ts';
import { enrol, GUEST, idOf } from './players.ts';
import type { Sql } from './sql.ts';

export function recordResult(sql: Sql, { id, player, ...verdict }: GameResult): void {
  const owner = enrol(sql, player);
  if (owner !== null) keepBetter(sql, owner, id, verdict);
}

export function keepBetter(sql: Sql, owner: string, attempt: string, verdict: Verdict): void {
  const earlier = resultsOf(sql, owner);
  const rival = earlier.find((other) => other.id === attempt);
  if (rival && !isBetter(verdict, rival)) return;

  sql.run('INSERT OR REPLACE INTO results VALUES (?, ?, ?)', owner, attempt, JSON.stringify(verdict));
  if (owner === GUEST) return;
  const totals = totalsOf([...earlier.filter((other) => other !== rival), verdict], verdict.kind);
  sql.run(
    'INSERT OR REPLACE INTO standings VALUES (?, ?, ?, ?)',
    owner,
    verdict.kind,
    totals.score,
    JSON.stringify(totals),
  );
}

export function listResults(sql: Sql, player: Player): GameResult[] {
  return resultsOf(sql, idOf(sql, player));
}

function resultsOf(sql: Sql, owner: string | null): GameResult[] {
  const rows = sql.rows<{ game: string; name: PlayerName; result: string }>(
    "SELECT game, nullif(name, '') AS name, result FROM results JOIN players ON id = player WHERE id = ?",
    owner,
  );
  return rows.map(({ game, name, result }): GameResult => ({ ...JSON.parse(result), id: game, player: name }));
}

const NO_LIMIT = -1;

export function leaderboard(sql: Sql, { game, search = '', limit = NO_LIMIT }: LeaderboardQuery): Standing[] {
  const counts = sql.rows<{ score: number; players: number }>(
    'SELECT score, count(*) AS players FROM standings WHERE kind = ? GROUP BY score',
    game,
  );
  const ranks = ranksOf(counts.map(({ score, players }) => [score, players]));
  // `instr`, not LIKE, so that % and _ in a search are just letters.
  const rows = sql.rows<{ name: string; totals: string }>(
    `SELECT name, totals FROM standings JOIN players ON id = player
     WHERE kind = ? AND instr(search, ?) > 0 ORDER BY score DESC, key LIMIT ?`,
    ...[game, searchKey(search), limit],
  );
  return rows.map((row) => {
    const totals: Totals = JSON.parse(row.totals);
    return { rank: ranks.get(totals.score) ?? 0, name: row.name, ...totals };
  });
}
