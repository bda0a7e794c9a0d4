import { sql } from 'kysely';
import { LINK_SECONDS } from '../../app/club/limits.ts';
import { searchKey } from '../../core/names.ts';
import type { Handlers } from '../club.ts';
import { readPage } from '../data/paging.ts';
import { readSetting, writeSetting } from '../data/settings.ts';
import { Refused } from '../refusals.ts';
import { removePerson } from './leaving.ts';
import { issueLink } from './links.ts';
import { marksOf } from './marks.ts';
import { findPerson, PERSON } from './people.ts';

export const ownersTools: Handlers<'members' | 'removeMember' | 'resetKey' | 'invite' | 'setInvite' | 'marks'> = {
  async members({ database: { db } }, { search = '', after }) {
    const start = searchKey(search);
    const devices = sql<number>`(SELECT count(*) FROM keys WHERE keys.person = people.id)`;
    const people = db
      .selectFrom('people')
      .select([...PERSON, 'joinedAt', devices.as('devices')])
      .where(sql`substr(${sql.ref('sortName')}, 1, ${sql.lit([...start].length)})`, '=', start)
      .orderBy('sortName')
      .orderBy('id');
    const { rows, next } = await readPage(people, after);
    return { rows, next };
  },

  async removeMember(club, { member }) {
    const person = await findPerson(club.database.db, member);
    if (person?.role === 'owner') throw new Refused({ code: 'owner-stays' });
    if (person) await removePerson(club, person);
    return {};
  },

  async resetKey({ database, announce, now }, { member }, { keyHash }) {
    const link = await database.transact(async (db) => {
      if (!(await findPerson(db, member))) throw new Refused({ code: 'no-such-member' });
      // An owner who resets their own stays signed in here.
      await db.deleteFrom('keys').where('person', '=', member).where('hash', '!=', keyHash).execute();
      return issueLink(db, member, LINK_SECONDS.reset, now());
    });
    await announce.keysChanged(member);
    return link;
  },

  invite: async ({ database }) => ({ invite: await readSetting(database.db, 'invite') }),

  async setInvite({ database }, input) {
    const invite = input.invite?.trim() ?? '';
    await writeSetting(database.db, 'invite', invite);
    return { invite: invite || null };
  },

  async marks({ database, rates }, _, { person }) {
    await rates.spend('downloads', person.id);
    return marksOf(database.db);
  },
};
