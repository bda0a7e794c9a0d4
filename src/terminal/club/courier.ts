// This much is loaded with every command. The rest waits until a game is finished on a device that has joined a club.
import type { Finished } from '../../app/club/finished-games.ts';
import type { Store } from '../../app/store.ts';
import type { Terminal } from '../terminal.ts';

/** Takes finished games to the club beside a command, and holds up none of its output. */
export class Courier {
  readonly #terminal: () => Terminal;
  readonly #errands: Promise<void>[] = [];
  #leaving: AbortController | undefined;

  constructor(terminal: () => Terminal) {
    this.#terminal = terminal;
  }

  /** The same store, from which the courier hears of each finished game. */
  watching(store: Store): Store {
    return {
      ...store,
      recordEnding: async (ending) => {
        await store.recordEnding(ending);
        if (ending.kind === 'lawn') this.#take(ending);
      },
      recordTry: async (tried) => {
        await store.recordTry(tried);
        this.#take(tried);
      },
    };
  }

  /** The command is over. Resolves when each game has been sent, or put by. */
  async finish(): Promise<void> {
    this.#leaving?.abort();
    await Promise.all(this.#errands);
  }

  #take(finished: Finished): void {
    const terminal = this.#terminal();
    if (!terminal.services.hasClubs()) return;
    this.#leaving ??= new AbortController();
    const { signal } = this.#leaving;
    const afterTheReply = new Promise((resolve) => setImmediate(resolve));
    const errand = afterTheReply.then(async () =>
      (await import('./sending.ts')).sendFinished(terminal, finished, signal),
    );
    // A bug in it is thrown by `finish`, and doesn't end a game.
    errand.catch(() => {});
    this.#errands.push(errand);
  }
}
