// Finished games, and what they have earned.
import { earnsResult } from '../../../app/endings.ts';
import type {
  Ending,
  EndingSummary,
  GameResult,
  LeaderboardQuery,
  NamedPlayer,
  StoredEnding,
} from '../../../app/records.ts';
import { isBetter, ranksOf, type Standing, totalsOf } from '../../../app/standings.ts';
import { searchKey } from '../../../core/names.ts';
import type { Player } from '../../../core/schemas.ts';
import { ownerOfAttempt } from './games.ts';
import { byName, enrol, nameOfOwner, rowsOf } from './players.ts';
import { addRow, deleteRow, getRow, latestFirst, listRows, putRow, rivalOf, unstamped } from './rows.ts';
import { type Rows, stamp, type Transaction } from './tables.ts';

export async function recordEnding(tables: Transaction, ending: Ending): Promise<void> {
  const player = await ownerOfAttempt(tables, ending.attempt, ending.player);
  if (player === undefined) return;
  await addRow(tables, 'endings', { ...ending, player, at: stamp() });
  if (earnsResult(ending, player === null)) await keepBetter(tables, { ...ending.verdict, id: ending.attempt, player });
}

export async function getEnding(tables: Transaction, id: string): Promise<StoredEnding | null> {
  const ending = await getRow(tables, 'endings', id);
  if (!ending) return null;
  return { ...unstamped(ending), player: await nameOfOwner(tables, ending.player), finishedAt: Math.floor(ending.at) };
}

export async function listEndings(tables: Transaction, player: Player): Promise<EndingSummary[]> {
  return latestFirst(await rowsOf(tables, 'endings', player)).map(
    ({ id, attempt, purpose, kind, title, played, verdict, at }) => ({
      id,
      attempt,
      purpose,
      kind,
      title,
      played,
      verdict,
      finishedAt: Math.floor(at),
    }),
  );
}

export async function deleteEnding(tables: Transaction, id: string): Promise<void> {
  const ending = await getRow(tables, 'endings', id);
  if (!ending) return;
  await deleteRow(tables, 'endings', ending);
  if ((await listRows(tables, 'endings', ending.player)).some(({ attempt }) => attempt === ending.attempt)) return;
  for (const game of await listRows(tables, 'games', ending.player)) {
    if (game.finished && game.attempt === ending.attempt) await deleteRow(tables, 'games', game);
  }
}

export async function recordResult(tables: Transaction, result: GameResult): Promise<void> {
  const player = await enrol(tables, result.player);
  if (player !== undefined) await keepBetter(tables, { ...result, player });
}

export async function keepBetter(tables: Transaction, result: Rows['results']): Promise<void> {
  const kept = await rivalOf(tables, 'results', result);
  if (!kept || isBetter(result, kept)) await putRow(tables, 'results', result);
}

export async function listResults(tables: Transaction, player: Player): Promise<GameResult[]> {
  const results = await rowsOf(tables, 'results', player);
  const name = await nameOfOwner(tables, results[0]?.player ?? null);
  return results.map((result) => ({ ...result, player: name }));
}

export async function leaderboard(
  tables: Transaction,
  { game, search = '', limit }: LeaderboardQuery,
): Promise<Standing[]> {
  const players = byName(await listRows(tables, 'players'));
  const resultsOf = new Map(players.map(({ id }): [string | null, Rows['results'][]] => [id, []]));
  // One read for everyone: one for each player is far slower.
  for (const result of await listRows(tables, 'results')) resultsOf.get(result.player)?.push(result);
  const ranked = players
    .map(({ id, name }) => ({ name, ...totalsOf(resultsOf.get(id) ?? [], game) }))
    .filter(({ played }) => played > 0);
  const ranks = ranksOf(ranked.map(({ score }) => [score, 1]));
  return ranked
    .filter(({ name }) => searchKey(name).includes(searchKey(search)))
    .map((standing) => ({ rank: ranks.get(standing.score) ?? 0, ...standing }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, limit);
}

export async function adoptGuest(tables: Transaction, heir: NamedPlayer): Promise<void> {
  const player = await enrol(tables, heir);
  if (player === undefined) return;
  for (const result of await listRows(tables, 'results', null)) {
    await deleteRow(tables, 'results', result);
    await keepBetter(tables, { ...result, player });
  }
  for (const table of ['games', 'endings', 'tries'] as const) {
    for (const row of await listRows(tables, table, null)) await putRow(tables, table, { ...row, player });
  }
}
