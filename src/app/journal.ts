import { randomHex } from '../core/random.ts';
import type { StoredGame } from './records.ts';
import { type Keeping, orElse, type Store } from './store.ts';

/** How a journal reads the game that it keeps. */
export interface Journaled {
  fixed(): Pick<StoredGame, 'kind' | 'player' | 'title' | 'setup'>;
  progress(): Pick<StoredGame, 'head' | 'played' | 'finished'>;
  movesFrom(index: number): string[];
}

/** A write that goes with a move, such as its result. It is told the id that the game ended up under. */
type FollowUp = (store: Store, gameId: string) => Promise<void>;

export function newId(): string {
  return randomHex(12);
}

/**
 * Keeps a game in the store, a move at a time and in order. What a failed write missed goes with the next. If another
 * window has gone on with the same game, this one becomes a copy under a new id.
 */
export class Journal {
  readonly #keeping: Keeping;
  readonly #game: Journaled;
  readonly #followUps: FollowUp[] = [];
  #id: string;
  /** The store's revision of the game, as far as is known here; null until it has been written. */
  #revision: string | null;
  /** The first move that the store may not have right; null when it has everything. */
  #staleFrom: number | null;
  #writing: Promise<void> = Promise.resolve();

  constructor(keeping: Keeping, game: Journaled, id: string, revision: string | null = null) {
    this.#keeping = keeping;
    this.#game = game;
    this.#id = id;
    this.#revision = revision;
    this.#staleFrom = revision === null ? 0 : null;
  }

  get id(): string {
    return this.#id;
  }

  /** Starts keeping a change. The first `unchanged` moves are as they were. */
  note(unchanged: number, ...followUps: FollowUp[]): void {
    this.#markStale(unchanged);
    this.#followUps.push(...followUps);
    void this.kept();
  }

  /** Resolves once everything so far is in the store, or the failure has been reported. */
  kept(): Promise<void> {
    this.#writing = this.#writing.then(() => orElse(this.#keeping, undefined, (store) => this.#write(store)));
    return this.#writing;
  }

  async #write(store: Store): Promise<void> {
    const followUps = [...this.#followUps];
    const keep = this.#staleFrom;
    if (keep !== null) {
      this.#staleFrom = null;
      await this.#writeGame(store, keep).catch((error: unknown) => {
        this.#markStale(keep);
        throw error;
      });
    }
    for (const followUp of followUps) {
      await followUp(store, this.#id);
      this.#followUps.shift();
    }
  }

  async #writeGame(store: Store, keep: number): Promise<void> {
    const game = this.#game;
    const revision = newId();
    if (this.#revision !== null) {
      const change = { id: this.#id, from: this.#revision, revision, keep, append: game.movesFrom(keep) };
      if (await store.changeGame({ ...change, ...game.progress() })) {
        this.#revision = revision;
        return;
      }
      this.#id = newId();
      this.#revision = null;
    }
    await store.putGame({ id: this.#id, revision, ...game.fixed(), ...game.progress(), moves: game.movesFrom(0) });
    this.#revision = revision;
  }

  #markStale(from: number): void {
    this.#staleFrom = Math.min(from, this.#staleFrom ?? from);
  }
}
