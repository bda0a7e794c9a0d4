// All that release 7e12125 stored, asked through commands and routes alone, so that the stores are free to change.
import 'fake-indexeddb/auto';
import { randomUUID } from 'node:crypto';
import { cpSync, readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'vitest';
import { openStore } from '../../src/node/store/store.ts';
import { parseBackup } from '../../src/web/store/browser/backup.ts';
import { openIndexedDb } from '../../src/web/store/browser/indexed-db.ts';
import { mergeBackup } from '../../src/web/store/browser/merge.ts';
import { storeOnTables } from '../../src/web/store/browser/store.ts';
import { UPGRADES } from '../../src/web/store/browser/upgrades.ts';
import { serveStore } from '../store/stores.ts';
import { loadDatabase, RELEASED_BROWSER } from '../support/browser-data.ts';
import { computer } from '../support/computer.ts';
import { scratch } from '../support/scratch.ts';
import { recording, released, replay } from './recordings.ts';

function dataFolder() {
  const home = scratch();
  cpSync(released('home'), home, { recursive: true });
  // Git doesn't keep the times that the list of saves goes by.
  for (const [file, time] of Object.entries(JSON.parse(readFileSync(released('home-times.json'), 'utf8')))) {
    utimesSync(join(home, file), new Date(time), new Date(time));
  }
  return openStore(home);
}

async function browserDatabase(upgrades = UPGRADES) {
  const name = randomUUID();
  await loadDatabase({ ...RELEASED_BROWSER.database, name });
  return storeOnTables(await openIndexedDb(name, upgrades));
}

const raisedVersion = () => browserDatabase([...UPGRADES, (database) => void database.createObjectStore('later')]);

async function restoredBackup() {
  const tables = await openIndexedDb(randomUUID());
  await mergeBackup(tables, parseBackup(readFileSync(released('backup.json'), 'utf8')).value);
  return storeOnTables(tables);
}

async function replayOn(store, steps) {
  await replay(steps, computer({ store }), (await serveStore(store)).url);
}

describe.each([
  ['a data folder', dataFolder, 'home'],
  ['a browser database', browserDatabase, 'browser'],
  ['a backup', restoredBackup, 'browser'],
])('%s', (_, open, name) => {
  test.each(Object.entries(recording(name)))('%s', async (_, steps) => replayOn(await open(), steps));
});

test('a browser database keeps everything when its version is raised', async () => {
  await replayOn(await raisedVersion(), recording('browser')['lists all that it holds']);
});

test.each(Object.entries(recording('codes')))('%s', (_, steps) => replay(steps, computer()));
