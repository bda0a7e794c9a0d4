import 'fake-indexeddb/auto';
import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { openIndexedDb } from '../../src/web/store/browser/indexed-db.ts';
import { storeOnTables } from '../../src/web/store/browser/store.ts';
import { UPGRADES } from '../../src/web/store/browser/upgrades.ts';

const open = async (name, ...later) => storeOnTables(await openIndexedDb(name, [...UPGRADES, ...later]));

const appending = (text) => async (_database, transaction) => {
  const levels = transaction.objectStore('levels');
  for (const entry of await levels.getAll()) {
    await levels.put({ ...entry, row: { ...entry.row, xml: entry.row.xml + text } });
  }
};

async function databaseWithLevel() {
  const name = randomUUID();
  await (await open(name)).putLevel('Picnic', 'a');
  return name;
}

test('a browser database takes the steps that it lacks, in order and once each', async () => {
  const name = await databaseWithLevel();
  const steps = ['b', 'c', 'd'].map(appending);
  expect(await (await open(name, ...steps.slice(0, 2))).getLevel('Picnic')).toBe('abc');
  expect(await (await open(name, ...steps)).getLevel('Picnic')).toBe('abcd');
});

test('a step that fails leaves the database as it was', async () => {
  const name = await databaseWithLevel();
  const failing = () => Promise.reject(new Error('Halfway'));
  await expect(open(name, appending('b'), failing)).rejects.toMatchObject({ problem: { code: 'write-failed' } });
  expect(await (await open(name)).getLevel('Picnic')).toBe('a');
});
