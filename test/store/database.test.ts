// The SQLite file on a bad day.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { Database } from '../../src/node/store/database.ts';
import { computer } from '../support/computer.ts';
import { scratch } from '../support/scratch.ts';

let file: string;
let database: Database;

const add = (text, to = database) => to.write((sql) => sql.run('INSERT INTO notes VALUES (?)', text));
const notes = (from = database) =>
  from.read([], (sql) => sql.rows('SELECT text FROM notes ORDER BY rowid').map(({ text }) => text));

beforeEach(async () => {
  file = join(scratch(), 'rpz #1 100%.sqlite');
  database = new Database(file);
  await database.write((sql) => sql.run('CREATE TABLE notes (text)'));
  await add('first');
});

function lock() {
  const other = new Sqlite(file);
  other.exec('BEGIN IMMEDIATE');
  return () => other.exec('ROLLBACK');
}

/** As in a folder that can't be written, which root can't be shown: there is no making the log's index. */
function copyWithoutRoomBeside(from, to, endings = ['']) {
  mkdirSync(`${to}-shm`, { recursive: true });
  for (const ending of endings) copyFileSync(from + ending, to + ending);
  return to;
}

test('any text comes back as it went in', async () => {
  for (const text of ['', '\uFEFFZoë 🧟', null, 7]) await add(text);
  expect(await notes()).toEqual(['first', '', '\uFEFFZoë 🧟', null, 7]);
});

test.each(['first', 'text)', 'CREATE TABLE notes'])('a byte that is not UTF-8 in %s is damage', async (stored) => {
  database.close();
  const bytes = readFileSync(file);
  bytes[bytes.lastIndexOf(stored)] = 0xff;
  const spoilt = join(scratch(), 'rpz.sqlite');
  writeFileSync(spoilt, bytes);
  await expect(notes(new Database(spoilt))).rejects.toMatchObject({ problem: { code: 'damaged-store' } });
});

test('while another process holds the lock, reads go on, and writes wait in order', async () => {
  const unlock = lock();
  const writes = [add('second'), add('third')];
  expect(await notes()).toEqual(['first']);
  unlock();
  await Promise.all([...writes, add('fourth')]);
  expect(await notes()).toEqual(['first', 'second', 'third', 'fourth']);
});

test('a lock that is never let go is waited for once, not at every move', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const unlock = lock();
  const waited = add('second').catch((error) => error.problem);
  await vi.runAllTimersAsync();
  expect(await waited).toMatchObject({ code: 'write-failed', fault: 'busy' });
  await expect(add('third')).rejects.toMatchObject({ problem: { fault: 'busy' } });
  unlock();
  await add('fourth');
  expect(await notes()).toEqual(['first', 'fourth']);
});

test.each([
  ['closed cleanly', () => database.close(), ['']],
  ['with changes still in its log', () => {}, ['', '-wal']],
])('a database that cannot be written, %s, is read', async (_, leave, endings) => {
  leave();
  const stuck = new Database(copyWithoutRoomBeside(file, `${file}.copy`, endings));
  expect(await notes(stuck)).toEqual(['first']);
  await expect(add('second', stuck)).rejects.toMatchObject({ problem: { code: 'write-failed', fault: 'denied' } });
});

test("the first release's database is read where it cannot be migrated, and stays as it is", async () => {
  const [pc, released] = [computer(), 'test/fixtures/v1/rpz.sqlite'];
  const copy = copyWithoutRoomBeside(released, join(pc.home, 'rpz.sqlite'));
  expect((await pc.json(['leaderboard']))[0]).toContainEqual(expect.objectContaining({ rank: 1 }));
  expect(readFileSync(copy).equals(readFileSync(released))).toBe(true);
});

test('a folder in the place of the file is named as one', async () => {
  await expect(notes(new Database(scratch()))).rejects.toMatchObject({ problem: { fault: 'folder' } });
});
