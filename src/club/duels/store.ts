// A duel is one row, changed only if it still has the version that was read. So any server may take any request.
import type { SelectQueryBuilder } from 'kysely';
import type { Role } from '../../app/club/people.ts';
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

export function recordOf({ name0, role0, rating0, name1, role1, rating1, ...row }: JoinedRow): DuelRecord {
  const first = { id: row.person0, name: name0, role: role0, rating: rating0 };
  const isTaken = row.person1 !== null && name1 !== null && role1 !== null && rating1 !== null;
  return {
    row,
    people: [first, isTaken ? { id: row.person1 as string, name: name1, role: role1, rating: rating1 } : null],
  };
}

/** Newest first. */
export function duelsOf(db: Db, person: string): DuelQuery {
  return duelsWithPeople(db)
    .where((eb) => eb.or([eb('person0', '=', person), eb('person1', '=', person)]))
    .orderBy('createdAt', 'desc')
    .orderBy('duels.id');
}

const byId = prepared<{ id: string }, JoinedRow>((db, slot) => duelsWithPeople(db).where('duels.id', '=', slot('id')));

export async function findDuel(db: Db, id: string): Promise<DuelRecord | undefined> {
  const [row] = (await byId(db, { id })).rows;
  return row && recordOf(row);
}

export async function readDuel(db: Db, id: string): Promise<DuelRecord> {
  const duel = await findDuel(db, id);
  if (!duel) throw new Refused({ code: 'no-such-duel' });
  return duel;
}

const saveThrow = prepared<DuelRow, unknown>((db, slot) =>
  db
    .updateTable('duels')
    .set((eb) => ({
      version: eb('version', '+', 1),
      throws: slot('throws'),
      held0: slot('held0'),
      held1: slot('held1'),
      deadline: slot('deadline'),
    }))
    .where('id', '=', slot('id'))
    .where('version', '=', slot('version')),
);

/** For a transaction, which has read the duel itself. */
export async function saveDuel(db: Db, { id, version, ...row }: DuelRow): Promise<DuelRecord> {
  await db
    .updateTable('duels')
    .set({ ...row, version: version + 1 })
    .where('id', '=', id)
    .execute();
  return readDuel(db, id);
}

/**
 * Has the referee change a duel, once its time has been called if that is up, and tells both sides. If another request
 * gets there first, the referee is asked again.
 */
export async function changeDuel(
  club: Club,
  id: string,
  change: (duel: DuelRow, time: number) => DuelRow = (duel) => duel,
): Promise<DuelRecord> {
  for (;;) {
    const time = await club.clock.read();
    const before = await readDuel(club.database.db, id);
    const called = callTime(before.row, time);
    const row = called === before.row ? change(called, time) : called;
    if (row === before.row) return before;

    const after = await saveIfUnchanged(club, before, row);
    if (after) await club.announce.duel(after);
    if (after && called === before.row) return after;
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
