// What a browser keeps. docs/formats.md describes the layout, which later versions must go on reading.
import type { KeptBot } from '../../../app/bots/kept-bots.ts';
import type { Ending, GameResult, RoundRecord, Settings, StoredGame, Try } from '../../../app/records.ts';
import type { KnownPlayer } from '../../../core/schemas.ts';

/** Milliseconds since 1970, with a fraction that orders the writes of one millisecond. */
interface Stamped {
  readonly at: number;
}

/** A player's id; null for the guest. */
export type Owner = string | null;

type Owned<T> = T extends unknown ? Omit<T, 'player' | 'owner'> & { readonly player: Owner } : never;

export interface Rows {
  readonly players: KnownPlayer;
  readonly games: Owned<StoredGame> & Stamped;
  readonly endings: Owned<Ending> & Stamped;
  readonly results: Owned<GameResult>;
  readonly rounds: Owned<RoundRecord> & Stamped;
  readonly tries: Owned<Try> & Stamped;
  readonly saves: Owned<{ readonly name: string; readonly text: string }> & Stamped;
  readonly levels: { readonly name: string; readonly xml: string };
  readonly bots: KeptBot;
  readonly settings: Settings;
}

export type Table = keyof Rows;

export const TABLES = [
  'players',
  'games',
  'endings',
  'results',
  'rounds',
  'tries',
  'saves',
  'levels',
  'bots',
  'settings',
] as const;

/** All that a browser keeps. */
export type Contents = { readonly [T in Table]: readonly Rows[T][] };

/** A row as it is held: under its key, and findable by its owner's id. A player is findable by their `lookKey`. */
export interface Entry<T extends Table = Table> {
  readonly key: string;
  readonly owner: string;
  readonly row: Rows[T];
}

export interface Transaction {
  get<T extends Table>(table: T, key: string): Promise<Entry<T> | undefined>;
  /** Every entry, or one owner's, in order of key. */
  list<T extends Table>(table: T, owner?: string): Promise<Entry<T>[]>;
  put<T extends Table>(table: T, entry: Entry<T>): Promise<unknown>;
  delete(table: Table, key: string): Promise<unknown>;
}

export type Mode = 'readonly' | 'readwrite';

/** Does some work on the tables, whole or not at all, and apart from any other tab's. */
export type Transact = <T>(mode: Mode, work: (tables: Transaction) => Promise<T>) => Promise<T>;

const TICK_MS = 1 / 1024;
let lastStamp = 0;

export function stamp(): number {
  lastStamp = Math.max(Date.now(), lastStamp + TICK_MS);
  return lastStamp;
}
