// The results on the boards, and the counts of their scores, which must change together.
import { sql } from 'kysely';
import type { BoardKind } from '../../app/club/boards.ts';
import { MOST_TURNS } from '../../lawn/level/level.ts';
import type { Db } from '../data/database.ts';
import type { ResultRow } from '../data/tables.ts';

type Figures = Pick<ResultRow, 'turns' | 'mowersUsed' | 'attempts'>;

function scoreOf(kind: BoardKind, { turns, mowersUsed, attempts }: Figures): number {
  if (kind === 'endless') return -turns;
  return attempts ?? mowersUsed * (MOST_TURNS + 1) + turns;
}

/** Keeps a result if it beats the member's best. Gives whether it did. */
export async function offerResult(db: Db, kind: BoardKind, offered: Omit<ResultRow, 'score'>): Promise<boolean> {
  const result = { ...offered, score: scoreOf(kind, offered) };
  const best = await bestScoreOf(db, result.board, result.person);
  if (best !== undefined && best <= result.score) return false;
  await db
    .insertInto('results')
    .values(result)
    .onConflict((conflict) => conflict.columns(['board', 'person']).doUpdateSet(result))
    .execute();
  if (best !== undefined) await countScore(db, result.board, best, -1);
  await countScore(db, result.board, result.score, 1);
  return true;
}

export async function bestScoreOf(db: Db, board: string, person: string): Promise<number | undefined> {
  const best = db.selectFrom('results').select('score').where('board', '=', board).where('person', '=', person);
  return (await best.executeTakeFirst())?.score;
}

export async function hasWon(db: Db, board: string, person: string): Promise<boolean> {
  const wins = db
    .selectFrom('tries')
    .select('won')
    .where('person', '=', person)
    .where('board', '=', board)
    .where('won', '=', 1);
  return (await wins.limit(1).executeTakeFirst()) !== undefined;
}

/** How many results a board has: all of them, or those that beat a score. */
export async function countResults(db: Db, board: string, betterThan?: number): Promise<number> {
  const all = db
    .selectFrom('scores')
    .select(sql<number>`coalesce(sum(results), 0)`.as('count'))
    .where('board', '=', board);
  return (await (betterThan === undefined ? all : all.where('score', '<', betterThan)).executeTakeFirstOrThrow()).count;
}

/** Gives the boards that they were on. */
export async function removeResultsOf(db: Db, person: string): Promise<string[]> {
  const removed = await db.deleteFrom('results').where('person', '=', person).returning(['board', 'score']).execute();
  for (const { board, score } of removed) await countScore(db, board, score, -1);
  return removed.map(({ board }) => board);
}

export async function removeBoard(db: Db, board: string): Promise<void> {
  for (const table of ['results', 'scores', 'tries'] as const)
    await db.deleteFrom(table).where('board', '=', board).execute();
}

async function countScore(db: Db, board: string, score: number, change: 1 | -1): Promise<void> {
  const { results } = await db
    .insertInto('scores')
    .values({ board, score, results: change })
    .onConflict((conflict) =>
      conflict.columns(['board', 'score']).doUpdateSet((eb) => ({ results: eb('scores.results', '+', change) })),
    )
    .returning('results')
    .executeTakeFirstOrThrow();
  if (results === 0) await db.deleteFrom('scores').where('board', '=', board).where('score', '=', score).execute();
}
