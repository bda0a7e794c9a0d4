import 'fake-indexeddb/auto';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { expect, test } from 'vitest';
import { LawnSession } from '../../src/app/lawn-session.ts';
import { findLevel } from '../../src/app/levels.ts';
import { MatchSession } from '../../src/app/match-session.ts';
import { readNamedSave } from '../../src/app/saves.ts';
import { parseBackup, readBackup, writeBackup } from '../../src/web/store/browser/backup.ts';
import { openIndexedDb } from '../../src/web/store/browser/indexed-db.ts';
import { mergeBackup } from '../../src/web/store/browser/merge.ts';
import { storeOnTables } from '../../src/web/store/browser/store.ts';
import { change, ending, game, lawnResult, round, tried } from './samples.ts';

const FIXTURE = readFileSync('test/fixtures/v1/backup.json', 'utf8');

async function browser() {
  const tables = await openIndexedDb(randomUUID());
  return {
    tables,
    store: storeOnTables(tables),
    download: async () => writeBackup(await readBackup(tables)),
    restore: (text: string) => mergeBackup(tables, parseBackup(text).value),
  };
}

test('a backup of version 1 opens, and all that it holds can be played on', async () => {
  const { store, restore, download } = await browser();
  await restore(FIXTURE);
  const keeping = { store, onTrouble: () => expect.unreachable() };
  const [match, lawn] = await Promise.all((await store.listGames('Zoë')).map(({ id }) => store.getGame(id)));
  expect(LawnSession.resume(keeping, lawn).value.state.turn).toBe(2);
  expect((await MatchSession.resume(keeping, match)).ok).toBe(true);
  expect((await store.lifetimeTally('Zoë')).rounds).toBe(2);
  expect(await store.leaderboard({ game: 'lawn' })).toMatchObject([{ name: 'Zoë', won: 1 }]);
  expect((await readNamedSave(store, 'Zoë', 'two turns in')).value.history.state.turn).toBe(2);
  expect((await findLevel(keeping, 'Città 🌻')).value.level.waves).toEqual([{ kind: 'classic', size: 1 }]);
  expect(await store.getSettings()).toEqual({ player: 'Zoë', mode: 'extra' });
  expect(await store.listEndings('Zoë')).toMatchObject([{ kind: 'lawn', verdict: { won: true } }]);
  expect(parseBackup(await download())).toEqual(parseBackup(FIXTURE));
});

test("a backup carries each player's tries at tactics, in their order", async () => {
  const [here, there] = [await browser(), await browser()];
  await there.store.recordTry(tried({ id: 'z' }));
  await here.store.recordTry(tried({ id: 'm' }));
  await there.store.recordTry(tried({ id: 'a' }));
  await there.store.recordTry(tried({ id: 'guest', player: null }));
  for (const _twice of [1, 2]) await here.restore(await there.download());
  const ids = async (player) => (await here.store.listTries(player)).map(({ id }) => id);
  expect([await ids('Ada'), await ids(null)]).toEqual([['z', 'm', 'a'], ['guest']]);
});

test('merging keeps both sides, and merging again adds nothing', async () => {
  const [here, there] = [await browser(), await browser()];
  for (const { store } of [here, there]) {
    for (const id of ['ahead-here', 'ahead-there', 'parted']) await store.putGame(game({ id }));
    await store.putSave('Ada', 'same', 'same');
    await store.recordRound(round(0));
  }
  await here.store.changeGame(change({ id: 'ahead-here' }));
  await there.store.changeGame(change({ id: 'ahead-there' }));
  await here.store.changeGame(change({ id: 'parted', append: ['here'] }));
  await there.store.changeGame(change({ id: 'parted', append: ['there'], revision: 'theirs' }));
  await here.store.recordResult(lawnResult({ won: false }));
  await there.store.recordResult(lawnResult());
  await here.store.forgetThrows('Ada');
  await there.store.recordRound(round(1));
  for (const [side, { store }] of Object.entries({ here, there })) {
    await store.putSave('Ada', 'boss', side);
    await store.putLevel('x'.repeat(50), side);
    await store.putBot({ game: 'rps', language: 'python', name: 'ada' }, side);
    await store.putSettings({ player: side });
  }

  await here.restore(await there.download());
  const merged = await here.download();
  const { games, saves, levels, bots, rounds, settings } = JSON.parse(merged);
  expect(games.map(({ moves }) => moves.join(' ')).sort()).toEqual(['a b', 'a b', 'a here', 'a there']);
  expect(saves.map(({ name, text }) => `${name}: ${text}`)).toEqual(['boss: here', 'boss 2: there', 'same: same']);
  expect(levels).toEqual([
    { name: `${'x'.repeat(48)} 2`, xml: 'there' },
    { name: 'x'.repeat(50), xml: 'here' },
  ]);
  expect(bots.map(({ name, source }) => `${name}: ${source}`)).toEqual(['ada: here', 'ada 2: there']);
  expect(await here.store.listResults('Ada')).toEqual([lawnResult()]);
  expect(rounds.map(({ throws }) => throws)).toEqual([null, round(1).throws]);
  expect(settings).toEqual([{ player: 'here' }]);

  await here.restore(await there.download());
  await here.restore(merged);
  expect(await here.download()).toBe(merged);
});

test.each([
  ['of version 1', () => FIXTURE],
  ['of this version', (download) => download()],
])('a backup %s finds a player who has been renamed since, and brings no forgotten throw back', async (_, backupOf) => {
  const { store, restore, download } = await browser();
  await restore(FIXTURE);
  const backup = await backupOf(download);
  await store.renamePlayer('Zoë', 'Chloë');
  await store.forgetThrows('Chloë');
  const before = await download();
  await restore(backup);
  expect(await download()).toBe(before);
  expect(before).not.toMatch(/rock |"computer"/);
});

test("a backup's players are never merged for looking alike", async () => {
  const { store, restore } = await browser();
  await store.enrolPlayer('Ada');
  await restore(
    JSON.stringify({ ...JSON.parse(FIXTURE), players: [{ name: 'ADA' }, { name: 'Ada\u200b' }, { name: '\u200b' }] }),
  );
  expect(await store.listPlayers()).toEqual(['Ada', 'Ada\u200b', 'Zoë', '\u200b']);
});

test('what the guest had is not theirs again after it has gone to a player', async () => {
  const { store, restore, download } = await browser();
  await store.putGame(game({ player: null, finished: true }));
  await store.recordEnding(ending({ player: null }));
  const backup = await download();
  await store.adoptGuest('Ada');
  const before = await download();
  await restore(backup);
  expect(await download()).toBe(before);
});

const ORPHAN = { ...JSON.parse(FIXTURE), version: 2, players: [], games: [], endings: [], tries: [], bots: [] };

test.each([
  ['nobody’s', JSON.stringify(ORPHAN), { code: 'damaged-backup', field: 'results.0.player' }],
  ['cut short', FIXTURE.slice(0, 900), { code: 'not-a-backup' }],
  ['another kind', '{"version":1}', { code: 'not-a-backup' }],
  ['newer', JSON.stringify({ ...JSON.parse(FIXTURE), version: 3 }), { code: 'newer-backup' }],
  ['edited', FIXTURE.replace('"name":"Zoë"', '"name":""'), { code: 'damaged-backup', field: 'players.0.name' }],
])('a file that is %s is refused', (_, text, error) => {
  expect(parseBackup(text)).toEqual({ ok: false, error });
});

test('work that fails half way leaves nothing behind', async () => {
  const { tables, store } = await browser();
  const broken = { ...parseBackup(FIXTURE).value, levels: [{ name: 'x', xml: () => 'cannot be stored' }] };
  await expect(mergeBackup(tables, broken)).rejects.toMatchObject({ problem: { code: 'write-failed' } });
  expect(await store.listPlayers()).toEqual([]);
});

test("a newer version's database is left as it is", async () => {
  const name = randomUUID();
  (await openDB(name, 3)).close();
  await expect(openIndexedDb(name)).rejects.toMatchObject({ problem: { code: 'newer-store' } });
});
