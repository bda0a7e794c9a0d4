import { playerKey } from '../../app/players.ts';
import type { GameResult, LeaderboardQuery } from '../../app/records.ts';
import { isBetter, ranksOf, type Standing, type Totals, totalsOf } from '../../app/standings.ts';
import { searchKey } from '../../core/names.ts';
import type { Player } from '../../core/schemas.ts';
import type { Sql } from './database.ts';
import { enrol } from './players.ts';

export function recordResult(sql: Sql, result: GameResult): void {
  const { id, player, ...details } = result;
  const key = enrol(sql, player);
  const earlier = listResults(sql, player);
  const rival = earlier.find((other) => other.id === id);
  if (rival && !isBetter(result, rival)) return;

  sql.run('INSERT OR REPLACE INTO results VALUES (?, ?, ?)', key, id, JSON.stringify(details));
  if (player === null) return;
  const totals = totalsOf([...earlier.filter((other) => other !== rival), result], result.kind);
  sql.run(
    'INSERT OR REPLACE INTO standings VALUES (?, ?, ?, ?)',
    key,
    result.kind,
    totals.score,
    JSON.stringify(totals),
  );
}

export function listResults(sql: Sql, player: Player): GameResult[] {
  const rows = sql.rows<{ id: string; name: Player; result: string }>(
    "SELECT game AS id, nullif(name, '') AS name, result FROM results JOIN players ON key = player WHERE key = ?",
    playerKey(player),
  );
  return rows.map(({ id, name, result }): GameResult => ({ ...JSON.parse(result), id, player: name }));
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
    `SELECT name, totals FROM standings JOIN players ON key = player
     WHERE kind = ? AND instr(search, ?) > 0 ORDER BY score DESC, player LIMIT ?`,
    ...[game, searchKey(search), limit],
  );
  return rows.map((row) => {
    const totals: Totals = JSON.parse(row.totals);
    return { rank: ranks.get(totals.score) ?? 0, name: row.name, ...totals };
  });
}
