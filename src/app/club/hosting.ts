// What the terminal asks of whoever runs a club.
import type { Result } from '../../core/result.ts';
import type { PortProblem } from '../hosting.ts';

/** `database` is as given, but for its password; or the SQLite file. */
export type DatabaseProblem =
  | { readonly code: 'bad-database-url' }
  | { readonly code: 'database-failed'; readonly database: string; readonly detail: string }
  | { readonly code: 'newer-database' | 'no-club-yet' | 'club-not-empty'; readonly database: string };

export type HostingProblem =
  | DatabaseProblem
  | PortProblem
  | { readonly code: 'bad-host'; readonly host: string }
  | { readonly code: 'not-a-backup' | 'newer-backup' | 'damaged-backup' | 'would-overwrite'; readonly file: string }
  | { readonly code: 'no-sandbox' };

export interface DatabaseChoice {
  /** A PostgreSQL URL. Without one, the club is in the data folder. */
  readonly database?: string | undefined;
}

export interface ServeOptions extends DatabaseChoice {
  readonly port: number;
  readonly host: string;
  /** The public address, with its last slash. */
  readonly url?: string | undefined;
  /** Replaces the stored code. The empty text is none. */
  readonly invite?: string | undefined;
  /** How many proxies stand before the server, whose X-Forwarded-For is believed. */
  readonly proxies?: number | undefined;
  /** How many people may share one address. */
  readonly crowd?: number | undefined;
}

export interface Running {
  /** Finishes what it is doing, and lets go of everything. */
  stop(): Promise<void>;
}

export interface ServedClub extends Running {
  /** The public address, or else the one that reaches it from this computer. */
  readonly url: string;
  /** Those by which other computers reach it, the likeliest first. None on loopback. */
  readonly addresses: readonly string[];
  readonly invite: string | null;
  /** Until there is an owner. */
  readonly ownerLink: string | null;
  readonly takesBots: boolean;
}

export type Hosted<T> = Promise<Result<T, HostingProblem>>;

/** A server or a worker stops cleanly at a signal. File operations fail with a StoreError. */
export interface ClubHosting {
  serve(options: ServeOptions): Hosted<ServedClub>;
  work(database: string): Hosted<Running>;
  /** For the address that the club was last served at, unless given another. */
  ownerLink(options: DatabaseChoice & Pick<ServeOptions, 'url'>): Hosted<string>;
  /** Each gives the number of people in the club. */
  backup(file: string, options: DatabaseChoice): Hosted<number>;
  restore(file: string, options: DatabaseChoice): Hosted<number>;
}
