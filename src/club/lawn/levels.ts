import { type SelectQueryBuilder, sql } from 'kysely';
import type { ClubLevel } from '../../app/club/boards.ts';
import type { Handlers } from '../club.ts';
import type { Db } from '../data/database.ts';
import { readPage } from '../data/paging.ts';
import type { Tables } from '../data/tables.ts';
import { checkStillHere, hashOfSecret } from '../people/people.ts';
import { checkSize, Refused } from '../refusals.ts';
import { replayFor } from './hearing.ts';
import { hasWon, offerResult, removeBoard } from './results.ts';

/** Short enough to type. */
const ID_LENGTH = 8;

const FIRST_COLUMN = { new: 'publishedAt', liked: 'likes', hardest: 'hardness' } as const;

export const levels: Handlers<'publish' | 'levels' | 'level' | 'like' | 'removeLevel'> = {
  async publish(club, { xml: submitted, moves, hinted }, { person }) {
    checkSize('level-bytes', Buffer.byteLength(submitted));
    const { won, turns, mowersUsed, level } = await replayFor(club, person, {
      level: { kind: 'submitted', xml: submitted },
      moves,
    });
    if (!won || !level) throw new Refused({ code: 'not-won' });
    if (hinted) throw new Refused({ code: 'hinted-win' });
    checkSize('level-bytes', Buffer.byteLength(level.xml));

    // So that publishing it again makes no second level.
    const id = hashOfSecret(`${person.id}\n${level.xml}`).slice(0, ID_LENGTH);
    const now = club.now();
    const published = await club.database.transact(async (db) => {
      await checkStillHere(db, person);
      const existing = await db.selectFrom('levels').select(['author', 'xml']).where('id', '=', id).executeTakeFirst();
      if (existing && (existing.author !== person.id || existing.xml !== level.xml))
        throw new Refused({ code: 'id-taken' });
      if (!existing) await addLevel(db, { id, author: person.id, publishedAt: now, ...level });
      const result = { board: `club:${id}`, person: person.id, turns, mowersUsed, attempts: null, moves, sentAt: now };
      await offerResult(db, 'club', { ...result, late: 0 });
      return readLevel(db, id, person.id);
    });
    await club.announce.changed('levels');
    return published;
  },

  async levels({ database: { db } }, { order, author, after }, { person }) {
    const all = levelsIn(db)
      .orderBy(FIRST_COLUMN[order], 'desc')
      .orderBy('publishedAt', 'desc')
      .orderBy('levels.id', 'desc');
    const { rows, next } = await readPage(author === undefined ? all : all.where('levels.author', '=', author), after);
    const described: ClubLevel[] = [];
    for (const row of rows) described.push(await describe(db, row, person.id));
    return { rows: described, next };
  },

  level: async ({ database: { db } }, { id }, { person }) => ({
    ...(await readLevel(db, id, person.id)),
    xml: await readLevelFile(db, id),
  }),

  async like({ database, announce }, { id, likes }, { person }) {
    const level = await database.transact(async (db) => {
      await checkStillHere(db, person);
      if ((await readLevel(db, id, person.id)).youLike !== likes) await setLike(db, id, person.id, likes);
      return readLevel(db, id, person.id);
    });
    await announce.changed('levels');
    return level;
  },

  async removeLevel({ database, announce }, { id }, { person }) {
    await database.transact(async (db) => {
      const level = await db.selectFrom('levels').select('author').where('id', '=', id).executeTakeFirst();
      if (level && level.author !== person.id && person.role !== 'owner') throw new Refused({ code: 'not-your-level' });
      await removeLevel(db, id);
    });
    await Promise.all([announce.changed('levels'), announce.changed(`board:club:${id}`)]);
    return {};
  },
};

type Counts = Pick<ClubLevel, 'tries' | 'wins'>;

/** The share of tries that were lost, drawn towards a half while they are few. */
function hardnessOf({ tries, wins }: Counts): number {
  return (tries - wins + 1) / (tries + 2);
}

async function addLevel(db: Db, level: Omit<Tables['levels'], keyof Counts | 'likes' | 'hardness'>): Promise<void> {
  const own = await db.selectFrom('levels').select('id').where('author', '=', level.author).execute();
  checkSize('published-levels', own.length + 1);
  const counts = { tries: 0, wins: 0 };
  await db
    .insertInto('levels')
    .values({ ...level, ...counts, likes: 0, hardness: hardnessOf(counts) })
    .execute();
  await db
    .insertInto('tries')
    .values({ person: level.author, board: `club:${level.id}`, attempt: '', won: 1 })
    .execute();
}

async function removeLevel(db: Db, id: string): Promise<void> {
  await removeBoard(db, `club:${id}`);
  await db.deleteFrom('levels').where('id', '=', id).execute();
}

async function setLike(db: Db, level: string, person: string, likes: boolean): Promise<void> {
  if (likes) await db.insertInto('likes').values({ level, person }).execute();
  else await db.deleteFrom('likes').where('level', '=', level).where('person', '=', person).execute();
  await db
    .updateTable('levels')
    .set((eb) => ({ likes: eb('likes', '+', likes ? 1 : -1) }))
    .where('id', '=', level)
    .execute();
}

/** Adds a member's tries and wins to a level's, unless it is their own. */
export async function countOnLevel(db: Db, id: string, person: string, added: Counts): Promise<void> {
  const level = await db
    .selectFrom('levels')
    .select(['author', 'tries', 'wins'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!level || level.author === person) return;
  const counts = { tries: level.tries + added.tries, wins: level.wins + added.wins };
  await db
    .updateTable('levels')
    .set({ ...counts, hardness: hardnessOf(counts) })
    .where('id', '=', id)
    .execute();
}

/** Removes a member's levels, and takes their likes, tries and wins off the others. */
export async function forgetOnLevels(db: Db, person: string): Promise<void> {
  for (const { id } of await db.selectFrom('levels').select('id').where('author', '=', person).execute())
    await removeLevel(db, id);
  for (const { level } of await db.selectFrom('likes').select('level').where('person', '=', person).execute()) {
    await setLike(db, level, person, false);
  }
  const played = await db
    .selectFrom('tries')
    .select(['board', sql<number>`count(*)`.as('tries'), sql<number>`sum(won)`.as('wins')])
    .where('person', '=', person)
    .where('board', 'like', 'club:%')
    .groupBy('board')
    .execute();
  for (const { board, tries, wins } of played) {
    await countOnLevel(db, board.slice('club:'.length), person, { tries: -tries, wins: -wins });
  }
}

type Summary = Omit<ClubLevel, 'youLike' | 'youWon' | 'record'>;

function levelsIn(db: Db): SelectQueryBuilder<Tables, 'levels' | 'people', Summary> {
  return db
    .selectFrom('levels')
    .innerJoin('people', 'people.id', 'levels.author')
    .select(['levels.id', 'levels.name', 'people.name as author', 'people.id as authorId'])
    .select(['tries', 'wins', 'likes', 'publishedAt']);
}

async function describe(db: Db, level: Summary, person: string): Promise<ClubLevel> {
  const board = `club:${level.id}`;
  const like = await db
    .selectFrom('likes')
    .select('level')
    .where('level', '=', level.id)
    .where('person', '=', person)
    .executeTakeFirst();
  const record = await db
    .selectFrom('results')
    .innerJoin('people', 'people.id', 'person')
    .select(['name', 'turns', 'mowersUsed'])
    .where('board', '=', board)
    .orderBy('score')
    .orderBy('sentAt')
    .limit(1)
    .executeTakeFirst();
  return { ...level, youLike: like !== undefined, youWon: await hasWon(db, board, person), record: record ?? null };
}

async function readLevel(db: Db, id: string, person: string): Promise<ClubLevel> {
  const level = await levelsIn(db).where('levels.id', '=', id).executeTakeFirst();
  if (!level) throw new Refused({ code: 'no-such-club-level' });
  return describe(db, level, person);
}

export async function readLevelFile(db: Db, id: string): Promise<string> {
  const level = await db.selectFrom('levels').select('xml').where('id', '=', id).executeTakeFirst();
  if (!level) throw new Refused({ code: 'no-such-club-level' });
  return level.xml;
}
