import { type SelectQueryBuilder, sql } from 'kysely';
import type { Rival } from '../../app/club/duels.ts';
import type { Person } from '../../app/club/people.ts';
import type { Handlers } from '../club.ts';
import type { Db } from '../data/database.ts';
import { ranked, readPage } from '../data/paging.ts';
import type { Tables } from '../data/tables.ts';
import { PERSON } from '../people/people.ts';
import { duelsOf, readDuel, recordOf } from './store.ts';
import { rivalOf, throwsFrom, viewOf } from './view.ts';

/** How far back habits are read. */
const DUELS_READ = 50;

export const records: Handlers<'duels' | 'rivalry' | 'rivals' | 'ratings'> = {
  async duels({ database, clock }, { show, after }, { person }) {
    const duels = duelsOf(database.db, person.id).where('ending', show === 'open' ? 'is' : 'is not', null);
    const { rows, next } = await readPage(duels, after);
    const time = await clock.read();
    return { rows: rows.map((row) => viewOf(recordOf(row), person.id, time)), next };
  },

  async rivalry({ database: { db } }, { id }, { person }) {
    const { row } = await readDuel(db, id);
    const rival = rivalOf(row, person.id);
    if (rival === null) return { won: 0, lost: 0, throws: [] };
    const record = await rivalsOf(db, person.id).where('people.id', '=', rival).executeTakeFirst();
    const latest = await duelsOf(db, person.id)
      .where((eb) => eb.or([eb('person0', '=', rival), eb('person1', '=', rival)]))
      .where('mode', '=', row.mode)
      .where('ending', 'is not', null)
      .limit(DUELS_READ)
      .execute();
    const throws = latest.toReversed().map((duel) => throwsFrom(duel, duel.person0 === person.id));
    return { won: record?.won ?? 0, lost: record?.lost ?? 0, throws };
  },

  async rivals({ database }, { after }, { person }) {
    const { rows, next } = await readPage(rivalsOf(database.db, person.id), after);
    return { rows: rows.map(({ won, lost, ...rival }) => ({ rival, won, lost })), next };
  },

  async ratings({ database: { db } }, { after }) {
    const rated = db.selectFrom('people').where('ratedDuels', '>', sql.lit(0));
    const page = await readPage(
      rated
        .select([...PERSON, 'ratedDuels as duels'])
        .orderBy('rating', 'desc')
        .orderBy('id'),
      after,
    );
    const { ahead } = await rated
      .select(db.fn.countAll<number>().as('ahead'))
      .where('rating', '>', page.rows[0]?.rating ?? 0)
      .executeTakeFirstOrThrow();
    return { rows: ranked(page, ahead + 1, (a, b) => a.rating === b.rating), next: page.next };
  },
};

function rivalsOf(db: Db, person: string): SelectQueryBuilder<Tables, 'people', Person & Omit<Rival, 'rival'>> {
  const decided = sql<{ rival: string; won: number }>`(
    SELECT person1 AS rival, 1 - winner AS won FROM duels WHERE person0 = ${person} AND winner IS NOT NULL
    UNION ALL SELECT person0, winner FROM duels WHERE person1 = ${person} AND winner IS NOT NULL
  )`;
  return db
    .selectFrom('people')
    .innerJoin(decided.as('decided'), 'decided.rival', 'people.id')
    .select([...PERSON, sql<number>`sum(won)`.as('won'), sql<number>`sum(1 - won)`.as('lost')])
    .groupBy('people.id')
    .orderBy(sql`count(*)`, 'desc')
    .orderBy('people.id');
}
