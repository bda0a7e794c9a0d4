// A member's say over what the club holds of them.
import { setImmediate as othersTurn } from 'node:timers/promises';
import type { Person } from '../../app/club/people.ts';
import { readBot, removeBotOf } from '../bots/entries.ts';
import type { Club, Handlers } from '../club.ts';
import { duelsOf, findDuel } from '../duels/store.ts';
import { rivalOf, viewOf } from '../duels/view.ts';
import { forgetOnLevels } from '../lawn/levels.ts';
import { removeResultsOf } from '../lawn/results.ts';

export const leaving: Handlers<'myData' | 'leave'> = {
  async myData({ database: { db }, clock, rates }, _, { person }) {
    await rates.spend('downloads', person.id);
    const { id } = person;
    const time = await clock.read();
    const own = await db
      .selectFrom('people')
      .select(['mu', 'sigma', 'ratedDuels', 'joinedAt'])
      .where('id', '=', id)
      .executeTakeFirst();
    const results = db.selectFrom('results').where('person', '=', id);
    const levels = db.selectFrom('levels').where('author', '=', id);
    return {
      person: { ...person, ...own },
      devices: await db.selectFrom('keys').select('createdAt').where('person', '=', id).execute(),
      duels: oneByOne(duelsOf(db, id).clearSelect().select('duels.id'), async (row) => {
        const duel = await findDuel(db, row.id);
        // From their own side, so that a throw which the rival has made stays hidden.
        return duel && viewOf(duel, id, time);
      }),
      tries: await db.selectFrom('tries').select(['board', 'attempt', 'won']).where('person', '=', id).execute(),
      results: oneByOne(results.select('board'), ({ board }) =>
        results.selectAll().where('board', '=', board).executeTakeFirst(),
      ),
      levels: oneByOne(levels.select('id'), (row) => levels.selectAll().where('id', '=', row.id).executeTakeFirst()),
      likes: await db.selectFrom('likes').select('level').where('person', '=', id).execute(),
      bot: (await readBot(db, id)) ?? null,
    };
  },

  async leave(club, _, { person }) {
    if (person) await removePerson(club, person);
    return {};
  },
};

/** For rows that may hold a megabyte each. One that is gone by its turn is left out. */
async function* oneByOne<Key, Row>(
  keys: { execute(): Promise<Key[]> },
  read: (key: Key) => Promise<Row | undefined>,
): AsyncGenerator<Row> {
  for (const key of await keys.execute()) {
    const row = await read(key);
    if (row) yield row;
    await othersTurn();
  }
}

/** Their duels go too, since half of each is their throws. Ratings that others won from them stay. */
export async function removePerson({ database, announce }: Club, { id }: Person): Promise<void> {
  const { open, boards } = await database.transact(async (db) => {
    const open = await duelsOf(db, id).where('ending', 'is', null).execute();
    await forgetOnLevels(db, id);
    const boards = await removeResultsOf(db, id);
    await removeBotOf(db, id);
    await db.deleteFrom('people').where('id', '=', id).execute();
    return { open, boards };
  });
  const rivals = open.map((duel) => ({ duel: duel.id, rival: rivalOf(duel, id) }));
  await Promise.all([
    announce.keysChanged(id),
    announce.changed('bots'),
    announce.changed('levels'),
    ...boards.map((board) => announce.changed(`board:${board}`)),
    ...rivals.map(({ duel, rival }) => rival && announce.duelGone(duel, rival)),
  ]);
}
