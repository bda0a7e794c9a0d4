import type { Duel } from '../../app/club/duels.ts';
import type { Person } from '../../app/club/people.ts';
import { newId } from '../../core/ids.ts';
import type { Seat } from '../../rps/contest.ts';
import type { Club, Handlers } from '../club.ts';
import type { Db } from '../data/database.ts';
import type { DuelRow } from '../data/tables.ts';
import { addKey, addPerson, checkStillHere, holderOf } from '../people/people.ts';
import { checkSize, orRefuse, Refused } from '../refusals.ts';
import { newDuel, resign, sit, throwIn } from './referee.ts';
import { changeDuel, findDuel, readDuel, saveDuel } from './store.ts';
import { type DuelRecord, ownSeat, rivalOf, viewOf } from './view.ts';

export const playing: Handlers<'createDuel' | 'challenge' | 'takeSeat' | 'duel' | 'throw' | 'resign' | 'rematch'> = {
  async createDuel(club, opening, { person }) {
    await club.rates.spend('duels', person.id);
    const time = await club.clock.read();
    const duel = await club.database.transact(async (db) => {
      const made = await findDuel(db, opening.id);
      if (made && made.row.person0 !== person.id) throw new Refused({ code: 'id-taken' });
      return (
        made ??
        addDuel(db, person, newDuel({ ...opening, person0: person.id, person1: null, createdAt: club.now() }, time))
      );
    });
    return announced(club, duel, person);
  },

  async challenge(club, { id }) {
    const { row, people } = await changeDuel(club, id);
    const { mode, bestOf, pace } = row;
    return { host: people[0]?.name ?? '', mode, bestOf, pace, isOpen: row.person1 === null && row.ending === null };
  },

  async takeSeat(club, { id, name }, { keyHash, address, person: known }) {
    await changeDuel(club, id);
    if (!known) await club.rates.check('newcomers', address);
    const time = await club.clock.read();
    const { duel, person } = await club.database.transact(async (db) => {
      const before = await readDuel(db, id);
      const person = (await holderOf(db, keyHash)) ?? (await addGuest(db, before.row, name, keyHash, club.now()));
      const row = orRefuse(sit(before.row, person.id, time));
      return { person, duel: row === before.row ? before : await saveDuel(db, row) };
    });
    if (!known) await Promise.all([club.rates.charge('newcomers', address), club.announce.changed('members')]);
    return announced(club, duel, person);
  },

  duel: async (club, { id }, { person }) => viewOf(await changeDuel(club, id), person.id, await club.clock.read()),

  throw: (club, { id, round, gesture, line }, { person }) =>
    act(
      club,
      id,
      person,
      (duel, seat, time) => orRefuse(throwIn(orRefuse(sit(duel, person.id, time)), seat, round, gesture, time)),
      line,
    ),

  resign: (club, { id }, { person }) => act(club, id, person, resign),

  async rematch(club, { id }, { person }) {
    await club.rates.spend('duels', person.id);
    const time = await club.clock.read();
    const { offered, rematch } = await club.database.transact(async (db) => {
      const { row } = await readDuel(db, id);
      const rival = rivalOf(row, person.id);
      if (row.rematch !== null) return { rematch: row.rematch };
      if (row.ending === null || rival === null) throw new Refused({ code: 'no-rematch' });

      const { mode, bestOf, pace } = row;
      const opening = { id: newId(), mode, bestOf, pace, person0: person.id, person1: rival, createdAt: club.now() };
      await addDuel(db, person, newDuel(opening, time));
      return { offered: await saveDuel(db, { ...row, rematch: opening.id }), rematch: opening.id };
    });
    await club.announce.duel(offered ?? (await readDuel(club.database.db, id)));
    return act(club, rematch, person, (duel, _, now) => orRefuse(sit(duel, person.id, now)));
  },
};

/** A repeat is announced as well, since the server that took the first request may have died before telling anyone. */
async function act(
  club: Club,
  id: string,
  person: Person,
  action: (duel: DuelRow, seat: Seat, time: number) => DuelRow,
  answeredLine?: string,
): Promise<Duel> {
  let isRepeat = false;
  const duel = await changeDuel(
    club,
    id,
    (before, time) => {
      const after = action(before, ownSeat(before, person.id), time);
      isRepeat = after === before;
      return after;
    },
    answeredLine,
  );
  return isRepeat ? announced(club, duel, person) : viewOf(duel, person.id, await club.clock.read());
}

async function announced(club: Club, duel: DuelRecord, person: Person): Promise<Duel> {
  await club.announce.duel(duel);
  return viewOf(duel, person.id, await club.clock.read());
}

async function addDuel(db: Db, maker: Person, row: DuelRow): Promise<DuelRecord> {
  await checkStillHere(db, maker);
  const open = await db
    .selectFrom('duels')
    .select('id')
    .where('person0', '=', maker.id)
    .where('ending', 'is', null)
    .execute();
  checkSize('open-duels', open.length + 1);
  await db.insertInto('duels').values(row).execute();
  return readDuel(db, row.id);
}

async function addGuest(
  db: Db,
  duel: DuelRow,
  name: string | undefined,
  keyHash: string,
  now: number,
): Promise<Person> {
  // Said before anything about the name, which would be mended for nothing.
  if (duel.person1 !== null) throw new Refused({ code: 'seats-taken' });
  if (name === undefined) throw new Refused({ code: 'not-signed-in' });
  const guest = await addPerson(db, name, 'guest', now);
  await addKey(db, keyHash, guest, now);
  return guest;
}
