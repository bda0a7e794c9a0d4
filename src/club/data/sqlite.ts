import { appendFileSync, mkdirSync } from 'node:fs';
import { type FileHandle, open } from 'node:fs/promises';
import { dirname } from 'node:path';
import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  type SqliteStatement,
  type TransactionSettings,
} from 'kysely';
import Libsql from 'libsql';
import { faultOf } from '../../node/store/sqlite-faults.ts';
import { batching } from './batching.ts';
import type { Database } from './database.ts';
import type { Tables } from './tables.ts';

const SETTINGS = [
  'busy_timeout = 5000',
  'journal_mode = WAL',
  // A commit doesn't wait for the disk, which would stop the whole server. `flushed` does, for many at once.
  'synchronous = NORMAL',
  'foreign_keys = ON',
  // What a member deletes is overwritten, not merely unlisted.
  'secure_delete = ON',
];

export function openSqlite(file: string): Database {
  mkdirSync(dirname(file), { recursive: true });
  appendFileSync(file, '', { mode: 0o600 });
  const sqlite = new Libsql(file);
  for (const setting of SETTINGS) sqlite.exec(`PRAGMA ${setting}`);

  const database = keepingStatements(sqlite);
  const dialect = Object.assign(new SqliteDialect({ database }), {
    createDriver: () => new LockingDriver({ database }),
    createAdapter: () => new AtomicAdapter(),
  });
  const db = new Kysely<Tables>({ dialect });
  let log: FileHandle | undefined;

  return {
    name: file,
    db,
    transact: (work) => db.transaction().execute(work),
    snapshot: (work) => db.transaction().setAccessMode('read only').execute(work),
    flushed: batching(async () => {
      log ??= await open(`${file}-wal`, 'r+');
      await log.datasync();
    }),
    isAway: (error) => ['busy', 'full'].includes(faultOf(error)),
    async close() {
      await log?.close();
      await db.destroy();
    },
  };
}

/** Lists of values make a statement of each length, so there is no end to them. */
const MOST_STATEMENTS = 500;

/** Kysely prepares a statement each time that it runs one. */
function keepingStatements(sqlite: Libsql.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    prepare(sql) {
      const statement = statements.get(sql) ?? statementOf(sqlite, sql);
      if (statements.size < MOST_STATEMENTS) statements.set(sql, statement);
      return statement;
    },
    get inTransaction() {
      return sqlite.inTransaction;
    },
    close() {
      // libsql leaves this to the collector. Afterwards the one file holds everything.
      sqlite.exec('PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)');
      sqlite.close();
    },
  };
}

/** libsql is slow to make objects, and to go through rows where there can only be one. */
function statementOf(sqlite: Libsql.Database, sql: string): SqliteStatement {
  const statement = sqlite.prepare(sql);
  const columns = statement.columns().map(({ name }) => name);
  const reader = columns.length > 0;
  if (reader) statement.raw();
  const empty = Object.fromEntries(columns.map((name): [string, unknown] => [name, null]));
  const rowOf = (values: unknown): object => {
    const row = { ...empty };
    columns.forEach((name, index) => {
      row[name] = (values as unknown[])[index];
    });
    return row;
  };
  const first = (values: readonly unknown[]): unknown[] => [statement.get(values)].filter(Boolean);
  const read = sql.endsWith(' limit 1') ? first : (values: readonly unknown[]) => statement.all(values);
  return {
    reader,
    all: (values) => read(values).map(rowOf),
    run: (values) => statement.run(values),
    iterate: (values) => read(values).map(rowOf).values(),
  };
}

/** Takes the lock at the start: a reader that turns writer half way is refused instead of being made to wait. */
class LockingDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection, settings?: TransactionSettings): Promise<void> {
    await connection.executeQuery(
      CompiledQuery.raw(settings?.accessMode === 'read only' ? 'BEGIN' : 'BEGIN IMMEDIATE'),
    );
  }
}

/** Has a migration run in a transaction, which SQLite can do though Kysely doesn't count on it. */
class AtomicAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}
