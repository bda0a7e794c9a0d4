import { LINK_SECONDS } from '../../app/club/limits.ts';
import { OWNERS_FIRST_NAME, type Person } from '../../app/club/people.ts';
import { freeName, nameKey } from '../../core/names.ts';
import type { Caller, Club, Handlers } from '../club.ts';
import type { Db } from '../data/database.ts';
import { readSetting } from '../data/settings.ts';
import { Refused } from '../refusals.ts';
import { issueLink } from './links.ts';
import { addKey, addPerson, changePerson, findPerson, hashOfSecret, holderOf, holderOfName } from './people.ts';

export const joining: Handlers<'join' | 'signIn' | 'signOut' | 'me' | 'rename' | 'deviceLink'> = {
  async join(club, { name, invite = '' }, caller) {
    if (caller.person && caller.person.role !== 'guest') return caller.person;
    await club.rates.check('newcomers', caller.address);
    const member = await withCode(club, caller, async (db) => {
      const known = await holderOf(db, caller.keyHash);
      if (known && known.role !== 'guest') return known;
      const wanted = await readSetting(db, 'invite');
      // A phone puts in capitals and spaces of its own.
      if (wanted !== null && hashOfSecret(nameKey(invite)) !== hashOfSecret(nameKey(wanted))) {
        throw new Refused({ code: 'wrong-invite' });
      }
      if (known) return changePerson(db, known, name, 'member');
      const person = await addPerson(db, name, 'member', club.now());
      await addKey(db, caller.keyHash, person, club.now());
      return person;
    });
    await club.rates.charge('newcomers', caller.address);
    await club.announce.changed('members');
    return member;
  },

  async signIn(club, { token, name }, caller) {
    const person = await withCode(club, caller, async (db) => {
      const hash = hashOfSecret(token);
      const link = await db.selectFrom('links').selectAll().where('hash', '=', hash).executeTakeFirst();
      const known = await holderOf(db, caller.keyHash);
      if (known && (await cameBy(db, caller.keyHash, hash))) return known;
      if (!link || link.expiresAt < club.now()) throw new Refused({ code: 'dead-link' });
      if (known && known.id !== link.person) throw new Refused({ code: 'id-taken' });

      await db.deleteFrom('links').where('hash', '=', hash).execute();
      if (known) return known;
      const found = link.person === null ? undefined : await findPerson(db, link.person);
      const signedIn = found ?? (await addOwner(db, name, club.now()));
      await addKey(db, caller.keyHash, signedIn, club.now(), hash);
      return signedIn;
    });
    await club.announce.keysChanged(person.id);
    return person;
  },

  async signOut({ database, announce }, _, { keyHash, person }) {
    await database.db.deleteFrom('keys').where('hash', '=', keyHash).execute();
    if (person) await announce.keysChanged(person.id);
    return {};
  },

  me: async (_, __, { person }) => person,

  async rename({ database, announce }, { name }, { person }) {
    const renamed = await database.transact((db) => changePerson(db, person, name, person.role));
    await announce.changed('members');
    return renamed;
  },

  deviceLink: ({ database, now }, _, { person, keyHash }) =>
    database.transact(async (db) => {
      // A key that has just been reset must not leave a way back in.
      if (!(await holderOf(db, keyHash))) throw new Refused({ code: 'not-signed-in' });
      return issueLink(db, person.id, LINK_SECONDS.device, now());
    }),
};

/** A transaction that checks a code, of which an address may get only so many wrong. */
async function withCode(
  { database, rates }: Club,
  { address }: Caller<Person | undefined>,
  work: (db: Db) => Promise<Person>,
): Promise<Person> {
  await rates.check('wrong-codes', address);
  try {
    return await database.transact(work);
  } catch (error) {
    const isWrong = error instanceof Refused && ['wrong-invite', 'dead-link'].includes(error.refusal.code);
    if (isWrong) await rates.charge('wrong-codes', address);
    throw error;
  }
}

/** Whether a key was given by this link, so that the request is a repeat of the one that used the link up. */
async function cameBy(db: Db, keyHash: string, linkHash: string): Promise<boolean> {
  const key = await db.selectFrom('keys').select('link').where('hash', '=', keyHash).executeTakeFirst();
  return key?.link === linkHash;
}

async function addOwner(db: Db, name: string | undefined, now: number): Promise<Person> {
  // Each server that started before there was an owner has printed a link.
  await db.deleteFrom('links').where('person', 'is', null).execute();
  const isFree = async (each: string): Promise<boolean> => !(await holderOfName(db, each));
  return addPerson(db, name ?? (await freeName(OWNERS_FIRST_NAME, 'player', isFree)), 'owner', now);
}
