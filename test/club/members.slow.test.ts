import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { allRows } from '../../src/app/club/client.ts';
import { checkBackup, restoreBackup, writeBackup } from '../../src/club/data/backup.ts';
import { openDatabase } from '../../src/club/data/open.ts';
import { PRIMARY_KEYS } from '../../src/club/data/tables.ts';
import { codeOf, must, playRounds, scratchPlace, seatedDuel, startClub } from '../support/club.ts';
import { scratch } from '../support/scratch.ts';
import { firstPea, numberRunner, onPublished, PEA, smallLevel, submission } from './samples.ts';

async function everythingIn(club) {
  const { db } = club.inside().database;
  const tables = Object.keys(PRIMARY_KEYS).map(async (table) => [
    table,
    await db.selectFrom(table).selectAll().execute(),
  ]);
  return JSON.stringify(await Promise.all(tables));
}

/** Ada and Bob have each done some of everything. */
async function busyClub(options) {
  const club = await startClub({ runner: numberRunner(), ...options });
  const [ada, bob] = [await club.member('Ada'), await club.member('Bob')];
  await playRounds(ada, bob, await seatedDuel(ada, bob, { bestOf: 1 }), [['rock', 'scissors']]);
  const open = await seatedDuel(ada, bob);
  await must(ada.throw({ id: open, round: 1, gesture: 'spock' }));
  for (const [author, other, source] of [
    [ada, bob, '3'],
    [bob, ada, '1'],
  ]) {
    const level = smallLevel(`Level of ${author.name}`);
    const { id } = await must(author.publish(submission(level)));
    await must(other.sendGame(onPublished(id, level, [PEA])));
    await must(other.like({ id, likes: true }));
    await must(author.sendGame(firstPea(author === ada ? [PEA] : ['skip', 'skip', PEA])));
    await must(author.enterBot({ file: 'bot.py', source }));
  }
  await expect.poll(async () => (await must(ada.bots())).rows.map(({ pending }) => pending)).toEqual([0, 0]);
  return { club, ada, bob, open };
}

test('joining takes the invitation and a name of your own, and may be repeated', async () => {
  const club = await startClub({ invite: 'Moss' });
  const zoe = club.stranger();
  expect(await must(zoe.about())).toMatchObject({ needsInvite: true, takesBots: false });
  expect(await codeOf(zoe.join({ name: 'Zoë', invite: 'mess' }))).toBe('wrong-invite');
  const joined = await Promise.all([1, 2].map(() => must(zoe.join({ name: ' Zoë ', invite: 'moss ' }))));
  expect(joined).toEqual([await must(zoe.me()), { id: joined[0].id, name: 'Zoë', role: 'member', rating: 1000 }]);

  const join = (name) => codeOf(club.stranger().join({ name, invite: 'moss' }));
  const names = {
    'ZOE\u0308': 'name-taken',
    'Zo\u200bë': 'name-taken',
    '': 'bad-name',
    'a\u001b[2J': 'bad-name',
    'a\0': 'bad-request',
    '\ud800': 'bad-request',
  };
  for (const [name, code] of Object.entries(names)) expect.soft(await join(name), name).toBe(code);
  expect((await Promise.all(['Al', 'al', 'AL'].map(join))).sort()).toEqual(['name-taken', 'name-taken', 'ok']);
  expect(await must(zoe.rename({ name: 'ZOË' }))).toMatchObject({ name: 'ZOË' });
  expect(await everythingIn(club)).not.toContain(zoe.key);
});

test('a link signs in one more device, once, and not for long', async () => {
  const club = await startClub();
  const [ada, bob, phone] = [await club.member('Ada'), await club.member('Bob'), club.stranger()];
  const { token } = await must(ada.deviceLink());
  expect(await everythingIn(club)).not.toContain(token);
  expect(await codeOf(bob.signIn({ token }))).toBe('id-taken');
  expect(await must(phone.signIn({ token }))).toMatchObject({ id: ada.id });
  expect(await must(phone.signIn({ token }))).toMatchObject({ id: ada.id });
  expect(await codeOf(club.stranger().signIn({ token }))).toBe('dead-link');

  const late = await must(phone.deviceLink());
  club.skip(late.seconds + 1);
  expect(await codeOf(club.stranger().signIn(late))).toBe('dead-link');
  await must(phone.signOut());
  expect([await codeOf(phone.me()), await codeOf(ada.me())]).toEqual(['not-signed-in', 'ok']);
});

describe('the owner', () => {
  test('has a link at each start until it is used, and there is only ever one owner', async () => {
    const club = await startClub();
    await club.member('Owner');
    await club.stop();
    const { ownerLink } = await club.start();
    expect(await club.owner()).toMatchObject({ name: 'Owner 2', role: 'owner' });
    expect(await codeOf(club.stranger().signIn({ token: ownerLink.slice(-32) }))).toBe('dead-link');
    await club.stop();
    expect((await club.start()).ownerLink).toBeNull();
  });

  test('resets a key, which signs out every device and its sockets', async () => {
    const club = await startClub();
    const [owner, ada] = [await club.owner('Ms Lee'), await club.member('Ada')];
    const earlier = await must(ada.deviceLink());
    const heard = [];
    onTestFinished(ada.news.listen(({ kind }) => heard.push(kind)));
    await expect.poll(() => heard).toEqual(['ready']);
    const link = await must(owner.resetKey({ member: ada.id }));
    await expect.poll(() => heard).toEqual(['ready', 'signed-out']);
    expect([await codeOf(ada.me()), await codeOf(club.stranger().signIn(earlier))]).toEqual([
      'not-signed-in',
      'dead-link',
    ]);
    expect(await must(club.stranger().signIn(link))).toMatchObject({ id: ada.id, role: 'member' });
    expect(await codeOf(owner.removeMember({ member: owner.id }))).toBe('owner-stays');
  });

  test('changes the invitation, which a restart with the old flag leaves alone', async () => {
    const club = await startClub({ invite: 'moss' });
    await must((await club.owner()).setInvite({ invite: 'fern' }));
    for (const [given, invite] of [
      ['moss', 'fern'],
      ['reed', 'reed'],
      [undefined, 'reed'],
      ['', null],
    ]) {
      await club.stop();
      expect((await club.start({ invite: given })).invite).toBe(invite);
    }
  });

  test('lists members page by page, and finds them by how their name starts', async () => {
    const club = await startClub();
    const owner = await club.owner('Émile%');
    const names = Array.from({ length: 51 }, (_, index) => `Pupil ${index + 10}`);
    for (const name of names) await club.member(name);
    const all = await must(allRows((after) => owner.members({ after })));
    expect(all.map(({ name }) => name)).toEqual(['Émile%', ...names]);
    expect((await must(owner.members({ search: 'EMI' }))).rows).toMatchObject([{ id: owner.id, devices: 1 }]);
    expect((await must(owner.members({ search: '%' }))).rows).toEqual([]);
  });

  test('hears when the list of members changes', async () => {
    const club = await startClub();
    const owner = await club.owner();
    let changes = 0;
    onTestFinished(owner.news.watch('members', () => changes++));
    await expect.poll(() => changes).toBe(1);
    const ada = await club.member('Ada');
    await expect.poll(() => changes).toBe(2);
    await must(ada.leave());
    await expect.poll(() => changes).toBe(3);
  });

  test('downloads marks in which a name is only text', async () => {
    const { club } = await busyClub();
    const owner = await club.owner('=1+1;"x"');
    expect((await must(owner.marks())).split('\n')).toEqual([
      '\uFEFFname,rating,duels_won,duels_lost,campaign_levels_won,puzzles_solved,club_levels_won,best_endless,levels_published,bot_rungs,bot_return',
      '"\'=1+1;""x""",1000,0,0,0,0,0,,0,,',
      'Ada,1053,1,0,1,0,2,,1,3,275',
      'Bob,947,0,1,1,0,2,,1,1,25',
      '',
    ]);
  });
});

test('a member downloads all that is held of them, and deleting it leaves no trace and right counts', async () => {
  const { club, ada, bob } = await busyClub();
  expect(await must(ada.myData())).toMatchObject({
    person: { name: 'Ada' },
    duels: [{ thrown: 'spock' }, { status: 'won' }],
    results: { length: 3 },
    levels: [{ name: 'Level of Ada' }],
    likes: { length: 1 },
    bot: { source: '3' },
  });
  await must(ada.leave());
  await must(ada.leave());

  expect(await everythingIn(club)).not.toMatch(new RegExp(`Ada|${ada.id}|spock`));
  expect(await must(bob.board({ board: 'first-pea' }))).toMatchObject({ total: 1, you: { rank: 1 } });
  expect((await must(bob.levels())).rows).toMatchObject([{ name: 'Level of Bob', tries: 0, wins: 0, likes: 0 }]);
  expect((await must(bob.bots())).rows).toMatchObject([{ rank: 1, name: 'Bob', return: 100 }]);
  expect(await club.member('Ada')).toMatchObject({ rating: 1000 });
});

test('a backup moves a whole club from SQLite, and only into an empty one', async () => {
  const { club, ada, bob, open } = await busyClub({ place: { dataFolder: scratch() }, invite: 'moss' });
  const file = join(scratch(), 'club.jsonl');
  expect(await writeBackup(club.inside().database, file)).toBe(2);
  expect(await codeOf(restoreBackup(club.inside().database, file))).toBe('club-not-empty');

  const place = await scratchPlace();
  const database = await must(openDatabase(place));
  const whole = readFileSync(file, 'utf8');
  const damaged = [whole.slice(0, -20), whole.replace(/.*"likes",.*\n/, ''), whole.replace('"sigma"', '"stigma"')];
  for (const text of damaged) {
    writeFileSync(file, text);
    expect(await codeOf(restoreBackup(database, file))).toBe('damaged-backup');
  }
  for (const [text, code] of [
    ['{}', 'not-a-backup'],
    [whole.replace('"version":1', '"version":99'), 'newer-backup'],
    [`\uFEFF${whole.replaceAll('\n', '\r\n')}`, 'ok'],
  ]) {
    writeFileSync(file, text);
    expect(await codeOf(checkBackup(file))).toBe(code);
  }
  expect(await must(restoreBackup(database, file))).toBe(2);
  await database.close();

  const moved = await startClub({ place });
  const read = (client) =>
    Promise.all([client.board({ board: 'first-pea' }), client.levels(), client.bots(), client.ratings()]);
  expect(await read(moved.stranger(ada.key))).toEqual(await read(ada));
  expect(await must(moved.stranger(bob.key).throw({ id: open, round: 1, gesture: 'rock' }))).toMatchObject({
    losses: 1,
  });
  expect(moved.served.invite).toBe('moss');
});

test('a database from a later version is refused', async () => {
  const place = await scratchPlace();
  const database = await must(openDatabase(place));
  await database.db
    .insertInto('kysely_migration')
    .values({ name: '999', timestamp: new Date().toISOString() })
    .execute();
  await database.close();
  expect(await codeOf(openDatabase(place))).toBe('newer-database');
});
