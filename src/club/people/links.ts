import { LINK_SECONDS } from '../../app/club/limits.ts';
import { randomHex } from '../../core/ids.ts';
import type { Db } from '../data/database.ts';
import { findOwner, hashOfSecret } from './people.ts';

interface Link {
  readonly token: string;
  readonly seconds: number;
}

/** A person has one link at a time. One for no person makes whoever uses it first the owner. */
export async function issueLink(db: Db, person: string | null, seconds: number, now: number): Promise<Link> {
  const token = randomHex(16);
  await db
    .deleteFrom('links')
    .where((eb) => eb.or([eb('expiresAt', '<', now), eb('person', '=', person)]))
    .execute();
  await db
    .insertInto('links')
    .values({ hash: hashOfSecret(token), person, expiresAt: now + seconds * 1000 })
    .execute();
  return { token, seconds };
}

export async function issueOwnerLink(db: Db, now: number): Promise<Link> {
  return issueLink(db, (await findOwner(db))?.id ?? null, LINK_SECONDS.owner, now);
}
