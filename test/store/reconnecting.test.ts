import 'fake-indexeddb/auto';
import { randomUUID } from 'node:crypto';
import { forceCloseDatabase } from 'fake-indexeddb';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openIndexedDb } from '../../src/web/store/browser/indexed-db.ts';
import { storeOnTables } from '../../src/web/store/browser/store.ts';
import { UPGRADES } from '../../src/web/store/browser/upgrades.ts';

const LOST = new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
const UNREACHABLE = { problem: { fault: 'unreachable' } };

function spy(owner, method) {
  const spied = vi.spyOn(owner, method);
  onTestFinished(() => spied.mockRestore());
  return spied;
}

async function opened() {
  const opening = spy(indexedDB, 'open');
  const name = randomUUID();
  const store = storeOnTables(await openIndexedDb(name));
  const connections = () => opening.mock.results.flatMap(({ type, value }) => (type === 'return' ? value.result : []));
  return { name, store, opening, connections };
}

const failing = () => {
  throw LOST;
};

test.each([
  ['closed', (connection) => connection.close()],
  ['closed by force', forceCloseDatabase],
  ['lost in the middle of a write', () => spy(IDBObjectStore.prototype, 'put').mockImplementationOnce(failing)],
])('a connection that is %s is made again, once, and no write is lost', async (_, drop) => {
  const { store, connections } = await opened();
  drop(connections()[0]);
  await Promise.all(['a', 'b', 'c'].map((name) => store.putLevel(name, '')));
  expect([await store.listLevels(), connections().length]).toEqual([['a', 'b', 'c'], 2]);
});

test("while it can't be made again the store is away, for which writes wait", async () => {
  const { store, opening, connections } = await opened();
  connections()[0].close();
  opening.mockImplementationOnce(failing).mockImplementationOnce(failing);
  await expect(store.putLevel('a', '')).rejects.toMatchObject(UNREACHABLE);
  await expect(store.listLevels()).rejects.toMatchObject(UNREACHABLE);
  await store.putLevel('a', '');
  expect(await store.listLevels()).toEqual(['a']);
});

test('so it is once a newer version in another tab has upgraded the database', async () => {
  const { name, store } = await opened();
  await openIndexedDb(name, [...UPGRADES, () => {}]);
  await expect(store.putLevel('a', '')).rejects.toMatchObject(UNREACHABLE);
});

test('a full disk is no dropped connection', async () => {
  const { store } = await opened();
  spy(IDBObjectStore.prototype, 'put').mockImplementationOnce(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  await expect(store.putLevel('a', '')).rejects.toMatchObject({ problem: { fault: 'full' } });
});
