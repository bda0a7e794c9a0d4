// A backup is JSON Lines: a header, a line for each row, and a last line that counts them. It is the same whichever
// database wrote it, so restoring one is also how a club moves.
import { createReadStream, statSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { type Kysely, sql } from 'kysely';
import * as v from 'valibot';
import type { HostingProblem } from '../../app/club/hosting.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { readJson } from '../../core/schemas.ts';
import { ifPresent, onFile, readFileUpTo, writeFileInParts } from '../../node/files.ts';
import type { Database, Db } from './database.ts';
import { SCHEMA_VERSION } from './migrations.ts';
import { PRIMARY_KEYS, type Tables } from './tables.ts';

const FORMAT = 'rock-paper-zombies/club';
const TABLES = Object.keys(PRIMARY_KEYS) as (keyof Tables)[];
/** A row can hold a megabyte. */
const ROWS_AT_ONCE = 100;
const HEADER_BYTES = 200;

const HeaderSchema = v.object({ format: v.literal(FORMAT), version: v.number() });
const RowSchema = v.record(v.string(), v.union([v.string(), v.number(), v.null()]));
const LineSchema = v.union([v.tuple([v.picklist(TABLES), RowSchema]), HeaderSchema, v.object({ rows: v.number() })]);

type Row = v.InferOutput<typeof RowSchema>;
type AnyTables = Kysely<Record<string, Row>>;

/** The club may be in use meanwhile. Gives the number of its people. */
export function writeBackup(database: Database, file: string): Promise<number> {
  return database.snapshot(async (db) => {
    await writeFileInParts(file, linesOf(db as unknown as AnyTables), 0o600);
    return peopleIn(db);
  });
}

async function* linesOf(db: AnyTables): AsyncGenerator<string> {
  yield lineOf({ format: FORMAT, version: SCHEMA_VERSION });
  let count = 0;
  for (const table of TABLES) {
    const key: readonly string[] = PRIMARY_KEYS[table];
    const columns = sql.join(key.map((column) => sql.ref(column)));
    const all = db.selectFrom(table).selectAll().orderBy(columns).limit(ROWS_AT_ONCE);
    for (let rows = await all.execute(); rows.length > 0; ) {
      count += rows.length;
      yield rows.map((row) => lineOf([table, row])).join('');
      const last = sql.join(key.map((column) => rows.at(-1)?.[column]));
      rows = await all.where(sql<boolean>`(${columns}) > (${last})`).execute();
    }
  }
  yield lineOf({ rows: count });
}

const lineOf = (value: unknown): string => `${JSON.stringify(value)}\n`;

/** Whole or not at all, and only into a club that no one has joined. Gives the number of its people. */
export async function restoreBackup(database: Database, file: string): Promise<Result<number, HostingProblem>> {
  try {
    return await database.transact(async (db) => {
      if ((await peopleIn(db)) > 0) return fail({ code: 'club-not-empty', database: database.name });
      for (const table of TABLES.toReversed()) await db.deleteFrom(table).execute();
      await insertRows(db as unknown as AnyTables, file);
      return ok(await peopleIn(db));
    });
  } catch (error) {
    if (database.isAway(error)) throw error;
    // A row that doesn't fit its table is damage too.
    return fail({ code: 'damaged-backup', file });
  }
}

/** Asked first, so that no database is made for a file that is no backup. */
export function checkBackup(file: string): Result<void, HostingProblem> {
  onFile('read-failed', file, () => statSync(file));
  const start = readFileUpTo(file, HEADER_BYTES) ?? undefined;
  const header = readJson(HeaderSchema, new TextDecoder().decode(start).split('\n', 1).join());
  if (!header) return fail({ code: 'not-a-backup', file });
  return header.version > SCHEMA_VERSION ? fail({ code: 'newer-backup', file }) : ok(undefined);
}

/** Only an earlier backup is replaced: a slip could otherwise name the club's own database. */
export function checkReplaceable(file: string): Result<void, HostingProblem> {
  const stats = ifPresent(file, () => statSync(file));
  const isInTheWay = stats?.isFile() && stats.size > 0 && !checkBackup(file).ok;
  return isInTheWay ? fail({ code: 'would-overwrite', file }) : ok(undefined);
}

async function insertRows(db: AnyTables, file: string): Promise<void> {
  let batch = { table: '', rows: [] as Row[] };
  const insert = async (): Promise<void> => {
    if (batch.rows.length > 0) await db.insertInto(batch.table).values(batch.rows).execute();
  };
  for await (const [table, row] of rowsIn(file)) {
    if (table !== batch.table || batch.rows.length === ROWS_AT_ONCE) {
      await insert();
      batch = { table, rows: [] };
    }
    batch.rows.push(row);
  }
  await insert();
}

async function* rowsIn(file: string): AsyncGenerator<readonly [string, Row]> {
  const input = createReadStream(file);
  let count = 0;
  try {
    for await (const text of createInterface({ input, crlfDelay: Infinity })) {
      const line = v.parse(LineSchema, JSON.parse(text.trim()));
      if (Array.isArray(line)) {
        count++;
        yield line;
      } else if ('rows' in line && line.rows === count) return;
    }
    throw new RangeError('The backup has lost some of its lines.');
  } finally {
    input.destroy();
  }
}

async function peopleIn(db: Db): Promise<number> {
  return (await db.selectFrom('people').select(db.fn.countAll<number>().as('count')).executeTakeFirstOrThrow()).count;
}
