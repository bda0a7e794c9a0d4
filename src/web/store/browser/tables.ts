// What a browser keeps. docs/hosting.md describes the layout, which later versions must go on reading.
import type { GameResult, RoundRecord, Settings, StoredGame } from '../../../app/records.ts';
import type { Player } from '../../../core/schemas.ts';

/** Milliseconds since 1970, with a fraction that orders the writes of one millisecond. */
interface Stamped {
  readonly at: number;
}

export interface Rows {
  readonly players: { readonly name: string };
  readonly games: StoredGame & Stamped;
  readonly results: GameResult;
  readonly rounds: RoundRecord & Stamped;
  readonly saves: { readonly player: Player; readonly name: string; readonly text: string } & Stamped;
  readonly levels: { readonly name: string; readonly xml: string };
  readonly settings: Settings;
}

export type Table = keyof Rows;

export const TABLES = ['players', 'games', 'results', 'rounds', 'saves', 'levels', 'settings'] as const;

/** A row as it is held: under its key, and findable by the key of the player who owns it. */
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
