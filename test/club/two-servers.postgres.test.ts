import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { workOnQueue } from '../../src/club/bots/shared-queue.ts';
import { openDatabase } from '../../src/club/data/open.ts';
import { readSetting, writeSetting } from '../../src/club/data/settings.ts';
import { must, scratchPlace, seatedDuel, startClub } from '../support/club.ts';
import { numberRunner } from './samples.ts';

async function twoServers(options) {
  const place = await scratchPlace();
  // At once, so that both find a database that is still to be migrated.
  return Promise.all([startClub({ place, ...options }), startClub({ place, ...options })]);
}

async function listen(client, topic) {
  const heard = [];
  onTestFinished(client.news.listen((news) => heard.push(news), topic));
  await expect.poll(() => heard).toEqual([{ kind: 'ready' }]);
  return heard;
}

test('many servers can make their first start together', async () => {
  const place = await scratchPlace();
  const servers = await Promise.all(Array.from({ length: 6 }, () => startClub({ place })));
  const members = await Promise.all(servers.map((server, index) => server.member(`Ada ${index}`)));
  expect(new Set(members.map(({ id }) => id)).size).toBe(6);
});

test('two servers that find the job queue missing create it without a deadlock', async () => {
  const place = await scratchPlace();
  const { db } = (await startClub({ place })).inside().database;
  // The first to create it is held up half way, past the other's one look for a deadlock, so it would be the one undone.
  // A sequence counts even the tries that are rolled back, which the servers would quietly repeat.
  await sql`
    SELECT pgboss.delete_queue('bouts');
    CREATE SEQUENCE creations;
    CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql
      AS $$ BEGIN PERFORM nextval('creations'), pg_sleep(2); RETURN NULL; END $$;
    CREATE TRIGGER dawdle AFTER INSERT ON pgboss.queue FOR EACH ROW EXECUTE FUNCTION dawdle()
  `.execute(db);
  await Promise.all([startClub({ place }), startClub({ place })]);
  const { rows } = await sql`SELECT last_value, is_called FROM creations`.execute(db);
  expect(rows).toEqual([{ last_value: 1, is_called: true }]);
});

test('news crosses from one server to the other, also after their connections to the database were cut', async () => {
  const [east, west] = await twoServers();
  const [ada, bob, owner] = [await east.member('Ada'), await west.member('Bob'), await east.owner()];
  const id = await seatedDuel(ada, bob);
  const heard = await listen(bob);
  await must(ada.throw({ id, round: 1, gesture: 'rock' }));
  await expect.poll(() => heard.at(-1).duel).toMatchObject({ rivalHasThrown: true });

  const listeners = sql`datname = current_database() AND query LIKE 'LISTEN%'`;
  await sql`SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE ${listeners}`.execute(
    east.inside().database.db,
  );
  await expect.poll(() => heard.slice(-2)).toEqual([{ kind: 'away' }, { kind: 'ready' }]);
  await must(owner.removeMember({ member: bob.id }));
  await expect.poll(() => heard.at(-1)).toEqual({ kind: 'signed-out' });
});

test('the clock counts a second once, however many servers beat', async () => {
  const servers = await twoServers();
  const before = await servers[0].inside().clock.beat();
  for (let beats = 0; beats < 50; beats++) {
    for (const server of servers) server.skip(2);
    await Promise.all(servers.map((server) => server.inside().clock.beat()));
  }
  const counted = (await servers[1].inside().clock.beat()) - before;
  expect(counted).toBeGreaterThan(50_000);
  expect(counted).toBeLessThan(150_000);
});

test('two workers share the bouts, and play each once', async () => {
  const place = await scratchPlace();
  const club = await startClub({ place });
  const ada = await club.member('Ada');
  expect(await must(ada.about())).toMatchObject({ takesBots: false });

  const seeds = [];
  const { climb, meet } = numberRunner();
  const counting = (play) => (bots, seed) => seeds.push(seed) && play(bots);
  for (const _ of [1, 2]) {
    const database = await must(openDatabase(place));
    const worker = await workOnQueue(
      place.database,
      { ...club.inside(), database },
      { climb: counting(climb), meet: counting(meet) },
    );
    onTestFinished(() => worker.stop().then(database.close));
  }
  const heard = await listen(ada, 'bots');
  for (const source of ['1', '2', '3', '4'])
    await must((await club.member(source)).enterBot({ file: 'bot.py', source }));
  await expect.poll(async () => (await must(ada.bots())).rows.map(({ pending }) => pending)).toEqual([0, 0, 0, 0]);
  expect([seeds.length, new Set(seeds).size]).toEqual([10, 10]);
  await expect.poll(() => heard.at(-1)).toEqual({ kind: 'changed', topic: 'bots' });
});

test('a query that gets no answer is given up, and its transaction with it', async () => {
  const database = await must(openDatabase(await scratchPlace()));
  onTestFinished(database.close);
  const stuck = database.transact(async (db) => {
    await writeSetting(db, 'invite', 'moss');
    await sql`SELECT pg_sleep(600)`.execute(db);
  });
  expect(database.isAway(await stuck.catch((error) => error))).toBe(true);
  expect(await readSetting(database.db, 'invite')).toBeNull();
});
