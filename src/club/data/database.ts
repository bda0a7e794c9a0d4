import type { Kysely } from 'kysely';
import type { Tables } from './tables.ts';

/** The database, or a transaction in it. */
export type Db = Kysely<Tables>;

/** Carries short texts to the other processes on the same database. One that is sent may be lost. */
export interface Relay {
  send(text: string): Promise<void>;
  /** `onGap` is told when some may have been missed. */
  listen(onText: (text: string) => void, onGap: () => void): Promise<void>;
}

/** All that differs between SQLite and PostgreSQL. The queries are written once. */
export interface Database {
  /** For messages. It holds no password. */
  readonly name: string;
  /** SQLite has one connection, so work in a transaction must use the one that it is handed, or wait for ever. */
  readonly db: Db;
  /** Missing where there is only one process. */
  readonly relay?: Relay;
  /** Runs as if it were alone. It may be run again, so it must change nothing outside the database. */
  transact<T>(work: (db: Db) => Promise<T>): Promise<T>;
  /** Reads everything as it was at one moment. */
  snapshot<T>(work: (db: Db) => Promise<T>): Promise<T>;
  /** Waits until all that has been committed would outlast a power cut. */
  flushed(): Promise<void>;
  /** Whether an error says only that the database is away or busy. */
  isAway(error: unknown): boolean;
  close(): Promise<void>;
}
