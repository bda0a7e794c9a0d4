import { newId } from '../core/ids.ts';
import type { Player, Purpose } from '../core/schemas.ts';
import { queue } from '../core/waiting.ts';
import { endingOf, type Finale } from './endings.ts';
import { isKnown, playerNameOf } from './players.ts';
import type { Game, NamedPlayer, StoredGame } from './records.ts';
import { type Keeping, orElse, orProblem, type Store } from './store.ts';

/** One go at a level or an opponent, through every undo, save and window. It counts once, for its one owner. */
export interface Attempt {
  readonly id: string;
  readonly player: Player;
  readonly purpose: Purpose;
}

/** Where an attempt's moves are kept. */
export interface Place {
  readonly attempt: Attempt;
  readonly id: string;
  readonly label: string | null;
  /** The store's revision of the game, as far as is known here; null until it has been written. */
  readonly revision: string | null;
}

export function newAttempt(player: Player, purpose: Purpose = 'record'): Place {
  const id = newId();
  return { attempt: { id, player, purpose }, id, label: null, revision: null };
}

export function placeOf({ id, attempt, owner, player, purpose, label, revision }: StoredGame): Place {
  return { attempt: { id: attempt, player: owner ?? player, purpose }, id, label, revision };
}

/** How a journal reads the game that it keeps. */
export interface Journaled {
  fixed(): Pick<Game, 'kind' | 'title' | 'setup'>;
  progress(): Pick<Game, 'head' | 'played' | 'finished'>;
  movesFrom(index: number): string[];
}

/** A write that goes with a move. It is told where the game ended up, and whose it is by then. */
type FollowUp = (store: Store, place: Place) => Promise<void>;

/**
 * Keeps a game in the store, a move at a time and in order. What a failed write missed goes with the next. If another
 * window has gone on with the same game, this one becomes a copy in the same attempt; or, without `copies`, stops.
 */
export class Journal {
  readonly #keeping: Keeping;
  readonly #game: Journaled;
  readonly #copies: boolean;
  readonly #followUps: FollowUp[] = [];
  #place: Place;
  /** The first move that the store may not have right; null when it has everything. */
  #staleFrom: number | null;
  readonly #queue = queue();
  #isOvertaken = false;
  #isOwnerRemoved = false;

  constructor(keeping: Keeping, game: Journaled, place: Place, { copies = true } = {}) {
    this.#keeping = keeping;
    this.#game = game;
    this.#place = place;
    this.#copies = copies;
    this.#staleFrom = place.revision === null ? 0 : null;
  }

  get id(): string {
    return this.#place.id;
  }

  get attempt(): Attempt {
    return this.#place.attempt;
  }

  get place(): Place {
    return this.#place;
  }

  /** Whether another window moved first, so that nothing since has been kept. Never, where the journal makes copies. */
  get isOvertaken(): boolean {
    return this.#isOvertaken;
  }

  /** Whether the owner has been found to be gone. The store takes nothing more of theirs. */
  get isOwnerRemoved(): boolean {
    return this.#isOwnerRemoved;
  }

  /** Starts keeping a change. The first `unchanged` moves are as they were. */
  note(unchanged: number, ...followUps: FollowUp[]): void {
    this.#markStale(unchanged);
    this.#followUps.push(...followUps);
    void this.kept();
  }

  /** The follow-up to a game's last move: its place in the history, and its result. */
  ending(finale: Finale): FollowUp {
    return (store, { attempt: { id, player, purpose } }) =>
      store.recordEnding(endingOf({ attempt: id, player, purpose, ...this.#game.fixed() }, finale));
  }

  /** Resolves once everything so far is in the store, or the failure has been reported. */
  kept(): Promise<void> {
    return this.#inTurn(undefined, (store) => this.#write(store));
  }

  /** Gives the guest's attempt to a player. False if it is not the guest's to give, or has ever been finished. */
  async handTo(player: NamedPlayer): Promise<boolean> {
    if (this.attempt.player !== null) return false;
    // A store that keeps nothing has no say in it.
    const isHanded = await this.#inTurn(true, async (store) => {
      await this.#write(store);
      return store.handOver(this.attempt.id, player);
    });
    if (!isHanded) return false;
    this.#ownedBy(player);
    await this.followOwner();
    return true;
  }

  /** Learns whether the owner has been renamed or removed, in this window or another. */
  followOwner(): Promise<void> {
    return this.#inTurn(undefined, (store) => this.#findOwner(store, { renames: true }));
  }

  #inTurn<T>(fallback: T, work: (store: Store) => Promise<T>): Promise<T> {
    return this.#queue(() => orElse(this.#keeping, fallback, work));
  }

  async #write(store: Store): Promise<void> {
    const followUps = [...this.#followUps];
    const keep = this.#staleFrom;
    if (keep !== null && !this.#isOvertaken) {
      this.#staleFrom = null;
      await this.#writeGame(store, keep).catch((error: unknown) => {
        this.#markStale(keep);
        throw error;
      });
    }
    for (const followUp of followUps) {
      if (!this.#isOvertaken) await followUp(store, this.#place);
      this.#followUps.shift();
    }
  }

  async #writeGame(store: Store, keep: number): Promise<void> {
    const game = this.#game;
    const revision = newId();
    const from = this.#place.revision;
    if (from !== null) {
      if (
        await store.changeGame({ id: this.id, from, revision, keep, append: game.movesFrom(keep), ...game.progress() })
      ) {
        this.#place = { ...this.#place, revision };
        return;
      }
      this.#isOvertaken = !this.#copies && (await store.getGame(this.id)) !== null;
      if (this.#isOvertaken) return;
      this.#place = { ...this.#place, id: newId(), revision: null };
    }
    const { id, label, attempt } = this.#place;
    const about = { id, label, attempt: attempt.id, player: attempt.player, purpose: attempt.purpose };
    await store.putGame({ ...about, revision, ...game.fixed(), ...game.progress(), moves: game.movesFrom(0) });
    this.#place = { ...this.#place, revision };
    if (from !== null || !isKnown(attempt.player)) await this.#findOwner(store, { renames: false });
  }

  /** From here on a bare name is one particular player, whoever may take the name later. */
  async #findOwner(store: Store, { renames }: { readonly renames: boolean }): Promise<void> {
    const { player } = this.attempt;
    if (player === null) return;
    // While the store is away its writes wait, and the question can too.
    const found = await orProblem(() => store.getPlayer(player));
    if (!found.ok) return;
    if (found.value) this.#ownedBy(renames ? found.value : { ...found.value, name: playerNameOf(player) });
    else this.#isOwnerRemoved = isKnown(player);
  }

  #ownedBy(player: NamedPlayer): void {
    this.#place = { ...this.#place, attempt: { ...this.attempt, player } };
  }

  #markStale(from: number): void {
    this.#staleFrom = Math.min(from, this.#staleFrom ?? from);
  }
}
