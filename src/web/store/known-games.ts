import { isKnown, playerNameOf } from '../../app/players.ts';
import type { Game, GameChange, NamedPlayer, StoredGame } from '../../app/records.ts';
import type { Call } from './calls.ts';

export function changed<T extends Pick<Game, 'moves'>>(
  game: T,
  { from: _from, keep, append, ...progress }: GameChange,
): T {
  return { ...game, ...progress, moves: [...game.moves.slice(0, keep), ...append] };
}

function asStored(game: Game): StoredGame {
  const { id, attempt = id, purpose = 'record', label = null, player } = game;
  return { ...game, attempt, purpose, label, owner: isKnown(player) ? player : null, player: playerNameOf(player) };
}

/** The games that have passed through this tab, from which it answers for the store while that is away. */
export class KnownGames {
  readonly #games = new Map<string, StoredGame>();

  get(id: string): StoredGame | undefined {
    return this.#games.get(id);
  }

  /** The game as a change would leave it, if the change fits. */
  after(change: GameChange): StoredGame | undefined {
    const game = this.#games.get(change.id);
    return game?.revision === change.from ? changed(game, change) : undefined;
  }

  learn(call: Call, answer: unknown): void {
    if (call.operation === 'putGame') this.#set(call.args[0].id, asStored(call.args[0]));
    else if (call.operation === 'getGame') this.#set(call.args[0], answer as StoredGame | null);
    else if (call.operation === 'deleteGame') this.#set(call.args[0], null);
    else if (call.operation === 'changeGame' && answer) this.#set(call.args[0].id, this.after(call.args[0]));
    else if (call.operation === 'handOver' && answer)
      this.#give(call.args[1], ({ attempt }) => attempt === call.args[0]);
    else if (call.operation === 'adoptGuest') this.#give(call.args[0], ({ player }) => player === null);
    else if (call.operation === 'renamePlayer' || call.operation === 'removePlayer') this.#games.clear();
  }

  #give(player: NamedPlayer, isGiven: (game: StoredGame) => boolean): void {
    for (const game of this.#games.values()) if (isGiven(game)) this.#set(game.id, asStored({ ...game, player }));
  }

  #set(id: string, game: StoredGame | null | undefined): void {
    if (game) this.#games.set(id, game);
    else this.#games.delete(id);
  }
}
