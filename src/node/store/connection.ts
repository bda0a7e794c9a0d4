import type Libsql from 'libsql';
import { StoreError } from '../../app/store.ts';
import { MIGRATIONS } from './schema.ts';
import type { Sql, Value } from './sql.ts';

type Statement = Libsql.Statement<[Value[]]>;

/** How long a program that is ending waits for the others to let it empty the log. */
const PARTING_MILLISECONDS = 500;
const UTF8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

/** An open database. It never waits for a lock, which would stop the whole program: it fails as busy. */
export class Connection implements Sql {
  readonly #database: Libsql.Database;
  readonly #file: string;
  readonly #statements = new Map<string, Statement>();

  /** `file` names it in a problem. */
  constructor(database: Libsql.Database, file: string) {
    this.#database = database;
    this.#file = file;
  }

  run(statement: string, ...values: Value[]): number {
    return this.#prepared(statement, () => statement).run(values).changes;
  }

  rows<Row>(query: string, ...values: Value[]): Row[] {
    const rows = this.#prepared(query, () => this.#withTextAsBytes(query)).all(values) as Record<string, unknown>[];
    for (const row of rows) {
      for (const [column, value] of Object.entries(row)) {
        if (value instanceof Object) row[column] = UTF8.decode(value as ArrayBuffer);
      }
    }
    return rows as Row[];
  }

  transact<T>(begin: 'BEGIN' | 'BEGIN IMMEDIATE', work: (sql: Sql) => T): T {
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

  /** Brings the database to this version's schema. It is safe to repeat. */
  setUp(): void {
    // What a player asks to have forgotten is overwritten, not merely unlisted.
    this.#database.exec('PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON');
    // Asked before anything is written, so that a file that isn't ours to change stays as it is.
    const version = this.transact('BEGIN', () => this.#version());
    this.#database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL');
    if (version < MIGRATIONS.length) this.transact('BEGIN IMMEDIATE', () => this.#migrate());
  }

  /** Moves the log into the file, which then holds everything. libsql's own `close` leaves that to the collector. */
  close(): void {
    try {
      this.#database.exec(`PRAGMA busy_timeout = ${PARTING_MILLISECONDS}; PRAGMA wal_checkpoint(TRUNCATE)`);
    } catch {
      // Nothing is lost: the log stays beside the file, for the next program that opens it.
    }
    this.#database.close();
  }

  #migrate(): void {
    // Another process may have migrated it while this one waited for the lock.
    for (const { statements, fill } of MIGRATIONS.slice(this.#version())) {
      this.#database.exec(statements);
      fill?.(this);
    }
    this.#database.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
  }

  #version(): number {
    // The schema is read as rows too, since a bad byte in a column's name or type would abort libsql as well.
    const tables = this.rows('SELECT name, sql FROM sqlite_schema').length;
    const version = this.rows<{ user_version: number }>('SELECT * FROM pragma_user_version')[0]?.user_version ?? 0;
    if (version > MIGRATIONS.length) throw new StoreError({ code: 'newer-store', file: this.#file });
    if (version < 0 || (version === 0 && tables > 0)) throw new StoreError({ code: 'damaged-store', file: this.#file });
    return version;
  }

  #prepared(key: string, text: () => string): Statement {
    const statement = this.#statements.get(key) ?? this.#database.prepare<[Value[]]>(text());
    this.#statements.set(key, statement);
    return statement;
  }

  /** libsql aborts the process at a stored text that isn't UTF-8, so it is never asked for text. */
  #withTextAsBytes(query: string): string {
    const columns = this.#database
      .prepare(query)
      .columns()
      .map(({ name }) => `"${name.replaceAll('"', '""')}"`)
      .map((name) => `iif(typeof(${name}) = 'text', CAST(${name} AS BLOB), ${name}) AS ${name}`);
    return `SELECT ${columns.join(', ')} FROM (${query})`;
  }
}
