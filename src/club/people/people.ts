import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import { SIZES } from '../../app/club/limits.ts';
import type { Person, Role } from '../../app/club/people.ts';
import { newId } from '../../core/ids.ts';
import { lookKey, parseNewName, searchKey, straightened } from '../../core/names.ts';
import type { Db } from '../data/database.ts';
import { prepared } from '../data/prepared.ts';
import type { PersonRow } from '../data/tables.ts';
import { FIRST_RATING } from '../duels/rating.ts';
import { orRefuse, Refused } from '../refusals.ts';

export const PERSON = ['people.id', 'people.name', 'people.role', 'people.rating'] as const;

/** Keys and tokens are long and random, so a quick hash keeps them as well as a slow one would. */
export function hashOfSecret(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

const holder = prepared<{ hash: string }, Person>((db, slot) =>
  db
    .selectFrom('keys')
    .innerJoin('people', 'people.id', 'keys.person')
    .select(PERSON)
    .where('hash', '=', slot('hash'))
    .limit(sql.lit(1)),
);

export async function holderOf(db: Db, keyHash: string): Promise<Person | undefined> {
  return (await holder(db, { hash: keyHash })).rows[0];
}

export function findPerson(db: Db, id: string): Promise<Person | undefined> {
  return db.selectFrom('people').select(PERSON).where('id', '=', id).executeTakeFirst();
}

/** Whoever asked may have been removed since their key was looked up. */
export async function checkStillHere(db: Db, { id }: Person): Promise<void> {
  if (!(await findPerson(db, id))) throw new Refused({ code: 'not-signed-in' });
}

export function findOwner(db: Db): Promise<Person | undefined> {
  return db.selectFrom('people').select(PERSON).where('role', '=', sql.lit<Role>('owner')).executeTakeFirst();
}

/** The member whose name looks like this one. */
export function holderOfName(db: Db, name: string): Promise<Person | undefined> {
  return db.selectFrom('people').select(PERSON).where('heldName', '=', lookKey(name)).executeTakeFirst();
}

type Naming = Pick<PersonRow, 'name' | 'heldName' | 'sortName' | 'role'>;

/** A guest holds no name, but may not pass for a member either. */
async function namingOf(db: Db, typed: string, role: Role, id: string): Promise<Naming> {
  const name = orRefuse(parseNewName(straightened(typed)));
  const other = await holderOfName(db, name);
  if (other && other.id !== id) throw new Refused({ code: 'name-taken', name: other.name });
  return { name, heldName: role === 'guest' ? null : lookKey(name), sortName: searchKey(name), role };
}

export async function addPerson(db: Db, typedName: string, role: Role, now: number): Promise<Person> {
  const id = newId();
  const naming = await namingOf(db, typedName, role, id);
  await db
    .insertInto('people')
    .values({ id, ...naming, ...FIRST_RATING, ratedDuels: 0, joinedAt: now })
    .execute();
  return { id, name: naming.name, role, rating: FIRST_RATING.rating };
}

export async function changePerson(db: Db, person: Person, typedName: string, role: Role): Promise<Person> {
  const naming = await namingOf(db, typedName, role, person.id);
  await db.updateTable('people').set(naming).where('id', '=', person.id).execute();
  return { ...person, name: naming.name, role };
}

export async function addKey(
  db: Db,
  hash: string,
  { id: person }: Person,
  now: number,
  link: string | null = null,
): Promise<void> {
  const newest = db
    .selectFrom('keys')
    .select('hash')
    .where('person', '=', person)
    .orderBy('createdAt', 'desc')
    .limit(SIZES.devices - 1);
  await db.deleteFrom('keys').where('person', '=', person).where('hash', 'not in', newest).execute();
  await db.insertInto('keys').values({ hash, person, link, createdAt: now }).execute();
}
