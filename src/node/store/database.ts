import { mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import type Libsql from 'libsql';
import { StoreError } from '../../app/store.ts';
import { randomHex } from '../../core/ids.ts';
import { type Failing, ifPresent, onFile } from '../files.ts';
import { Connection } from './connection.ts';
import { Patience } from './patience.ts';
import type { Sql } from './sql.ts';
import { asStoreError, faultOf } from './sqlite-faults.ts';

/**
 * The SQLite file. It is opened on first use, since loading SQLite takes longer than starting a game. Work is run again
 * if it finds the file locked.
 */
export class Database {
  readonly #file: string;
  readonly #reads = new Patience();
  readonly #writes = new Patience();
  #connection: Connection | undefined;
  /** Read in the file's stead for as long as that can't be opened for writing. */
  #copy: Connection | undefined;
  #library: Promise<typeof Libsql> | undefined;

  constructor(file: string) {
    this.#file = file;
  }

  /** Where there is no file yet, this gives `empty` and makes none. */
  async read<T>(empty: T, query: (sql: Sql) => T): Promise<T> {
    if (!this.#library && !ifPresent(this.#file, () => statSync(this.#file))) return empty;
    return this.#use('read-failed', this.#reads, (Sqlite) => {
      const connection = this.#readable(Sqlite);
      return connection ? connection.transact('BEGIN', query) : empty;
    });
  }

  write<T>(change: (sql: Sql) => T): Promise<T> {
    // The lock is taken at the start: a reader that turns writer half way is refused instead of being made to wait.
    return this.#use('write-failed', this.#writes, (Sqlite) => this.#open(Sqlite).transact('BEGIN IMMEDIATE', change));
  }

  /** Leaves everything in the one file. Further use opens it again. */
  close(): void {
    this.#connection?.close();
    this.#connection = undefined;
  }

  async #use<T>(code: Failing, patience: Patience, work: (Sqlite: typeof Libsql) => T): Promise<T> {
    const file = this.#file;
    this.#library ??= import('libsql').then((library) => library.default);
    const Sqlite = await this.#library.catch((error: unknown) => {
      throw new StoreError({ code, file, fault: 'no-sqlite', detail: String(error).split('\n', 1).join() });
    });
    return patience
      .try(() => work(Sqlite))
      .catch((error: unknown) => {
        throw asStoreError(error, code, file);
      });
  }

  #open(Sqlite: typeof Libsql): Connection {
    this.#connection ??= openFile(Sqlite, this.#file);
    return this.#connection;
  }

  /** Even to be read, the file needs room and the right to write beside it, and may need migrating. */
  #readable(Sqlite: typeof Libsql): Connection | undefined {
    try {
      return this.#open(Sqlite);
    } catch (error) {
      if (!ifPresent(this.#file, () => statSync(this.#file))) return undefined;
      if (!['denied', 'full'].includes(faultOf(error))) throw error;
      this.#copy ??= copyToMemory(Sqlite, this.#file);
      return this.#copy;
    }
  }
}

function openFile(Sqlite: typeof Libsql, file: string): Connection {
  onFile('write-failed', dirname(file), () => mkdirSync(dirname(file), { recursive: true }));
  if (ifPresent(file, () => statSync(file))?.isDirectory()) {
    throw new StoreError({ code: 'read-failed', file, fault: 'folder', detail: '' });
  }
  return connect(new Sqlite(file), file);
}

/** Reads the file and its log without a lock, and without writing a byte to the disk. */
function copyToMemory(Sqlite: typeof Libsql, file: string): Connection {
  const hasLog = Boolean(ifPresent(file, () => statSync(`${file}-wal`).size));
  const withoutLocks = `mode=ro&vfs=${process.platform === 'win32' ? 'win32' : 'unix'}-none`;
  const original = new Sqlite(`${pathToFileURL(file).href}?${hasLog ? withoutLocks : 'immutable=1'}`);
  const address = `file:/${randomHex(6)}?vfs=memdb`;
  const copy = new Sqlite(address);
  try {
    // In this mode the log's index is kept in memory, and not in a file.
    original.exec(`PRAGMA locking_mode = EXCLUSIVE; VACUUM INTO '${address}'`);
  } finally {
    original.close();
  }
  return connect(copy, file);
}

function connect(database: Libsql.Database, file: string): Connection {
  try {
    const connection = new Connection(database, file);
    connection.setUp();
    return connection;
  } catch (error) {
    database.close();
    throw error;
  }
}
