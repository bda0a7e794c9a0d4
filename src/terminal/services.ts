import type { ArenaHost } from '../app/bots/host.ts';
import type { ClubHosting } from '../app/club/hosting.ts';
import type { Shelf } from '../app/club/outbox.ts';
import type { Hosting } from '../app/hosting.ts';
import type { SolverPool } from '../app/solving.ts';
import type { Store } from '../app/store.ts';

/** What main.ts hands the terminal. File operations fail with a StoreError. */
export interface Services {
  readonly version: string;
  readonly store: Store;
  /** Null if there is no such file. A file past `mostBytes` is cut off one byte beyond. */
  readFile(path: string, mostBytes: number): Uint8Array | null;
  /** Whole or not at all. */
  writeFile(path: string, text: string): void;
  openArena(): Promise<ArenaHost>;
  solverPool(): Promise<SolverPool>;
  hosting(): Promise<Hosting>;
  clubHosting(): Promise<ClubHosting>;
  /** Whether anyone here may be in a club. It is quick, and loads nothing. */
  hasClubs(): boolean;
  /** A folder among those that hold members' keys and waiting games. */
  clubShelf(name: string): Promise<Shelf>;
  /** Has the program end with its command. An aborted `fetch` that is still connecting would hold it for 10 seconds. */
  dropRequests?(): void;
}
