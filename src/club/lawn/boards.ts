// A page costs the same however many results a board has: it starts from a place in an index, and its ranks come from
// the counts of scores.
import { type SelectQueryBuilder, sql } from 'kysely';
import type { Place } from '../../app/club/boards.ts';
import { PAGE_ROWS } from '../../app/club/limits.ts';
import type { Handlers } from '../club.ts';
import type { Db } from '../data/database.ts';
import { badCursor } from '../data/paging.ts';
import type { ResultRow, Tables } from '../data/tables.ts';
import { Refused } from '../refusals.ts';
import { type BoardName, parseBoard } from './board-names.ts';
import { countResults, hasWon } from './results.ts';

type Listed = Omit<ResultRow, 'board' | 'moves'> & { name: string };

export const boards: Handlers<'board' | 'replay'> = {
  board: ({ database, now }, { board: name, after }, { person }) =>
    database.snapshot(async (db) => {
      const board = await findBoard(db, name, now());
      const found = await pageAfter(resultsOn(db, name), after).execute();
      const rows = found.slice(0, PAGE_ROWS);
      const last = found.length > PAGE_ROWS ? rows.at(-1) : undefined;
      const [you] = await placesOf(db, name, await resultsOn(db, name).where('person', '=', person.id).execute());
      return {
        kind: board.kind,
        total: await countResults(db, name),
        you: you ?? null,
        showsMoves: await showsMoves(db, board, person.id, now()),
        rows: await placesOf(db, name, rows),
        next: last ? `${last.score}_${last.sentAt}_${last.person}` : null,
      };
    }),

  async replay({ database: { db }, now }, { board: name, member }, { person }) {
    const board = await findBoard(db, name, now());
    if (member !== person.id && !(await showsMoves(db, board, person.id, now())))
      throw new Refused({ code: 'moves-withheld' });
    const result = await resultsOn(db, name).select('moves').where('person', '=', member).executeTakeFirst();
    if (!result) throw new Refused({ code: 'no-such-result' });
    return { name: result.name, moves: result.moves };
  },
};

export async function findBoard(db: Db, name: string, now: number): Promise<BoardName> {
  const board = parseBoard(name, now);
  if (!board) throw new Refused({ code: 'no-such-board' });
  if (
    board.kind === 'club' &&
    !(await db.selectFrom('levels').select('id').where('id', '=', board.id).executeTakeFirst())
  ) {
    throw new Refused({ code: 'no-such-club-level' });
  }
  return board;
}

async function showsMoves(db: Db, board: BoardName, person: string, now: number): Promise<boolean> {
  return now >= board.overAt || hasWon(db, board.name, person);
}

type Results = SelectQueryBuilder<Tables, 'results', Listed>;

function resultsOn(db: Db, board: string): Results {
  return db
    .selectFrom('results')
    .select(['person', 'score', 'turns', 'mowersUsed', 'attempts', 'late', 'sentAt'])
    .select(sql<string>`(SELECT name FROM people WHERE id = results.person)`.as('name'))
    .where('board', '=', board);
}

/** Of equal scores, the earlier comes first. */
function pageAfter(results: Results, after: string | undefined): Results {
  const page = results
    .orderBy('score')
    .orderBy('sentAt')
    .orderBy('person')
    .limit(PAGE_ROWS + 1);
  if (after === undefined) return page;
  const [, score, sentAt, person] = /^(-?\d{1,9})_(\d{1,15})_(\w+)$/.exec(after) ?? [];
  if (person === undefined) throw badCursor();
  return page.where(sql<boolean>`(score, "sentAt", person) > (${Number(score)}, ${Number(sentAt)}, ${person})`);
}

/** The results must be in order. */
async function placesOf(db: Db, board: string, results: readonly Listed[]): Promise<Place[]> {
  const [first, last] = [results[0], results.at(-1)];
  if (!first || !last) return [];
  const counts = await db
    .selectFrom('scores')
    .select(['score', 'results'])
    .where('board', '=', board)
    .where((eb) => eb.between('score', first.score, last.score))
    .execute();
  const ahead = await countResults(db, board, first.score);
  return results.map(({ person, name, score, turns, mowersUsed, attempts, late, sentAt }) => {
    const rank = counts.reduce((sum, count) => sum + (count.score < score ? count.results : 0), ahead + 1);
    return { rank, member: person, name, turns, mowersUsed, attempts, late: late === 1, sentAt };
  });
}
