// A duel is one row, changed only if it still has the version that was read. So any server may take any request.
import { type SelectQueryBuilder, sql } from 'kysely';
import type { Person, Role } from '../../app/club/people.ts';
import type { Club } from '../club.ts';
import type { Db } from '../data/database.ts';
import { prepared } from '../data/prepared.ts';
import type { DuelRow, Tables } from '../data/tables.ts';
import { Refused } from '../refusals.ts';
import { afterDuel } from './rating.ts';
import { callTime } from './referee.ts';
import type { DuelRecord } from './view.ts';

interface JoinedRow extends DuelRow {
  name0: string;
  role0: Role;
  rating0: number;
  name1: string | null;
  role1: Role | null;
  rating1: number | null;
}

type DuelQuery = SelectQueryBuilder<Tables, 'duels', JoinedRow>;

function duelsWithPeople(db: Db): DuelQuery {
  return db
    .selectFrom('duels')
    .innerJoin('people as first', 'first.id', 'person0')
    .leftJoin('people as second', 'second.id', 'person1')
    .selectAll('duels')
    .select(['first.name as name0', 'first.role as role0', 'first.rating as rating0'])
    .select(['second.name as name1', 'second.role as role1', 'second.rating as rating1']) as unknown as DuelQuery;
}

export function recordOf(row: JoinedRow): DuelRecord {
  const first = { id: row.person0, name: row.name0, role: row.role0, rating: row.rating0 };
  const second = { id: row.person1, name: row.name1, role: row.role1, rating: row.rating1 };
  return { row, people: [first, row.person1 === null ? null : (second as Person)] };
}

/** Newest first. */
export function duelsOf(db: Db, person: string): DuelQuery {
  return duelsWithPeople(db)
    .where((eb) => eb.or([eb('person0', '=', person), eb('person1', '=', person)]))
    .orderBy('createdAt', 'desc')
    .orderBy('duels.id');
}

const byId = prepared<{ id: string }, JoinedRow>((db, slot) =>
  duelsWithPeople(db).where('duels.id', '=', slot('id')).limit(sql.lit(1)),
);

export async function findDuel(db: Db, id: string): Promise<DuelRecord | undefined> {
  const [row] = (await byId(db, { id })).rows;
  return row && recordOf(row);
}

export async function readDuel(db: Db, id: string): Promise<DuelRecord> {
  const duel = await findDuel(db, id);
  if (!duel) throw new Refused({ code: 'no-such-duel' });
  return duel;
}

const THROWN = ['throws', 'wins0', 'wins1', 'held0', 'held1', 'deadline'] as const;
const CHANGING = [
  ...THROWN,
  'person1',
  'started',
  'lookAt',
  'ending',
  'winner',
  'change0',
  'change1',
  'rematch',
] as const;

const saveThrow = prepared<DuelRow, unknown>((db, slot) =>
  db
    .updateTable('duels')
    .set(Object.fromEntries(THROWN.map((column) => [column, slot(column)])))
    .set((eb) => ({ version: eb('version', '+', 1) }))
    .where('id', '=', slot('id'))
    .where('version', '=', slot('version')),
);

/** For a transaction, which has read the duel itself. */
export async function saveDuel(db: Db, row: DuelRow): Promise<DuelRecord> {
  const changes = Object.fromEntries(CHANGING.map((column) => [column, row[column]]));
  await db
    .updateTable('duels')
    .set({ ...changes, version: row.version + 1 })
    .where('id', '=', row.id)
    .execute();
  return readDuel(db, row.id);
}

/**
 * Has the referee change a duel, once its time has been called if that is up, and tells both sides. If another request
 * gets there first, the referee is asked again.
 */
export async function changeDuel(
  club: Club,
  id: string,
  change: (duel: DuelRow, time: number) => DuelRow = (duel) => duel,
  answeredLine?: string,
): Promise<DuelRecord> {
  for (;;) {
    const time = await club.clock.read();
    const before = await readDuel(club.database.db, id);
    const called = callTime(before.row, time);
    const row = called === before.row ? change(called, time) : called;
    if (row === before.row) return before;

    const after = await saveIfUnchanged(club, before, row);
    const isAsked = called === before.row;
    if (after) await club.announce.duel(after, isAsked ? answeredLine : undefined);
    if (after && isAsked) return after;
  }
}

async function saveIfUnchanged({ database }: Club, before: DuelRecord, row: DuelRow): Promise<DuelRecord | undefined> {
  const isOnlyThrow = row.started === before.row.started && row.ending === null;
  if (isOnlyThrow) {
    const { numAffectedRows } = await saveThrow(database.db, row);
    return numAffectedRows ? { row: { ...row, version: row.version + 1 }, people: before.people } : undefined;
  }
  return database.transact(async (db) => {
    const now = await db.selectFrom('duels').select('version').where('id', '=', row.id).executeTakeFirst();
    return now?.version === row.version ? saveDuel(db, await withRatings(db, row)) : undefined;
  });
}

/** Rates a duel that two members have decided. A guest's isn't, since anyone can be any number of guests. */
async function withRatings(db: Db, row: DuelRow): Promise<DuelRow> {
  if (row.winner === null || row.person1 === null) return row;
  const members = await db
    .selectFrom('people')
    .select(['id', 'mu', 'sigma', 'rating'])
    .where('id', 'in', [row.person0, row.person1])
    .where('role', '!=', 'guest')
    .execute();
  const winnerId = row.winner === 0 ? row.person0 : row.person1;
  const [winner, loser] = members[0]?.id === winnerId ? members : members.toReversed();
  if (!winner || !loser) return row;

  const after = afterDuel(winner, loser);
  for (const { id } of members.toSorted((a, b) => (a.id < b.id ? -1 : 1))) {
    await db
      .updateTable('people')
      .set((eb) => ({ ...(id === winnerId ? after.winner : after.loser), ratedDuels: eb('ratedDuels', '+', 1) }))
      .where('id', '=', id)
      .execute();
  }
  const [gain, loss] = [after.winner.rating - winner.rating, after.loser.rating - loser.rating];
  return row.winner === 0 ? { ...row, change0: gain, change1: loss } : { ...row, change0: loss, change1: gain };
}
