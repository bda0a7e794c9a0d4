import type { Db } from './database.ts';

/** `given-invite` is the last that came by `--invite`; `worker` is set once a worker has had a sandbox. */
type Setting = 'invite' | 'given-invite' | 'url' | 'worker';

export async function readSetting(db: Db, name: Setting): Promise<string | null> {
  const row = await db.selectFrom('settings').select('value').where('name', '=', name).executeTakeFirst();
  return row?.value || null;
}

export async function writeSetting(db: Db, name: Setting, value: string): Promise<void> {
  await db
    .insertInto('settings')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}
