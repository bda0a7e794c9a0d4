import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type Libsql from 'libsql';
import { type FileFault, StoreError } from '../../app/store.ts';
import { onFile } from '../files.ts';
import { MIGRATIONS } from './schema.ts';

type Value = string | number | null;

/** SQL within one transaction. Values only ever go in as parameters. */
export interface Sql {
  /** Gives how many rows it changed. */
  run(statement: string, ...values: Value[]): number;
  rows<Row>(query: string, ...values: Value[]): Row[];
}

const BUSY_MILLISECONDS = 15_000;
const RETRY_MILLISECONDS = 10;

/** The SQLite file. It is opened on first use, since loading SQLite takes longer than starting a game. */
export class Database {
  readonly #file: string;
  #opening: Promise<Connection> | undefined;

  constructor(file: string) {
    this.#file = file;
  }

  /** Where there is no file yet, this gives `empty` and makes none. */
  async read<T>(empty: T, query: (sql: Sql) => T): Promise<T> {
    if (!this.#opening && !existsSync(this.#file)) return empty;
    return this.#transact('read-failed', 'BEGIN', query);
  }

  write<T>(change: (sql: Sql) => T): Promise<T> {
    // The lock is taken at the start: a reader that turns writer half way is refused instead of being made to wait.
    return this.#transact('write-failed', 'BEGIN IMMEDIATE', change);
  }

  async #transact<T>(code: 'read-failed' | 'write-failed', begin: string, work: (sql: Sql) => T): Promise<T> {
    try {
      this.#opening ??= open(this.#file).catch((error: unknown) => {
        this.#opening = undefined;
        throw error;
      });
      return (await this.#opening).transact(begin, work);
    } catch (error) {
      throw asStoreError(error, code, this.#file);
    }
  }
}

class Connection implements Sql {
  readonly #database: Libsql.Database;
  readonly #statements = new Map<string, Libsql.Statement<[Value[]]>>();

  constructor(database: Libsql.Database) {
    this.#database = database;
  }

  run(statement: string, ...values: Value[]): number {
    return this.#prepared(statement).run(values).changes;
  }

  rows<Row>(query: string, ...values: Value[]): Row[] {
    return this.#prepared(query).all(values) as Row[];
  }

  transact<T>(begin: string, work: (sql: Sql) => T): T {
    this.#database.exec(begin);
    try {
      const result = work(this);
      this.#database.exec('COMMIT');
      return result;
    } finally {
      // After some failures, such as a full disk, SQLite has already rolled back.
      if (this.#database.inTransaction) this.#database.exec('ROLLBACK');
    }
  }

  #prepared(text: string): Libsql.Statement<[Value[]]> {
    const statement = this.#statements.get(text) ?? this.#database.prepare<[Value[]]>(text);
    this.#statements.set(text, statement);
    return statement;
  }
}

async function open(file: string): Promise<Connection> {
  onFile('write-failed', dirname(file), () => mkdirSync(dirname(file), { recursive: true }));
  const { default: Sqlite } = await import('libsql');
  const database = new Sqlite(file);
  try {
    database.exec(`PRAGMA busy_timeout = ${BUSY_MILLISECONDS}; PRAGMA foreign_keys = ON`);
    const connection = new Connection(database);
    // Asked before anything is written, so that a file that isn't ours to change stays as it is.
    const version = versionOf(connection, file);
    await switchToWal(database);
    if (version < MIGRATIONS.length) {
      connection.transact('BEGIN IMMEDIATE', () => {
        // Another process may have migrated it while this one waited for the lock.
        for (const migration of MIGRATIONS.slice(versionOf(connection, file))) database.exec(migration);
        database.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
      });
    }
    return connection;
  } catch (error) {
    database.close();
    throw error;
  }
}

function versionOf(sql: Sql, file: string): number {
  const [{ version, tables } = { version: 0, tables: 0 }] = sql.rows<{ version: number; tables: number }>(
    'SELECT user_version AS version, (SELECT count(*) FROM sqlite_schema) AS tables FROM pragma_user_version',
  );
  if (version > MIGRATIONS.length) throw new StoreError({ code: 'newer-store', file });
  if (version === 0 && tables > 0) throw new StoreError({ code: 'damaged-store', file });
  return version;
}

/** Processes that make the file together can collide here, where SQLite's own busy timeout doesn't apply. */
async function switchToWal(database: Libsql.Database): Promise<void> {
  for (let waited = 0; ; waited += RETRY_MILLISECONDS) {
    try {
      database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL');
      return;
    } catch (error) {
      if (faultOf(error) !== 'busy' || waited >= BUSY_MILLISECONDS) throw error;
      await pause(RETRY_MILLISECONDS);
    }
  }
}

/** libsql gives a result code for some errors and only a message for others. */
const FAULTS: readonly (readonly [RegExp, FileFault | 'damaged'])[] = [
  [/NOTADB|CORRUPT|not a database|malformed|no such (table|column)/, 'damaged'],
  [/BUSY|LOCKED|is locked/, 'busy'],
  [/SQLITE_FULL|disk is full/, 'full'],
  [/READONLY|CANTOPEN|readonly|[Uu]nable to open/, 'denied'],
];

function faultOf(error: unknown): FileFault | 'damaged' {
  // A stored value that is no longer JSON.
  if (error instanceof SyntaxError) return 'damaged';
  const text = error instanceof Error ? `${'code' in error ? error.code : ''} ${error.message}` : '';
  return FAULTS.find(([pattern]) => pattern.test(text))?.[1] ?? 'other';
}

function asStoreError(error: unknown, code: 'read-failed' | 'write-failed', file: string): StoreError {
  if (error instanceof StoreError) return error;
  const fault = faultOf(error);
  const detail = error instanceof Error ? error.message : String(error);
  return new StoreError(fault === 'damaged' ? { code: 'damaged-store', file } : { code, file, fault, detail });
}
