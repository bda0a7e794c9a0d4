import { newId } from '../../core/ids.ts';
import type { Result } from '../../core/result.ts';
import { readJson } from '../../core/schemas.ts';
import { queue } from '../../core/waiting.ts';
import { type Judgement, type SentGame, SentGameSchema } from './boards.ts';
import type { CallOptions, ClubClient } from './client.ts';
import { type ClubProblem, isTemporary } from './problems.ts';

/** Where one member's games wait, each under a name of its own, so that two windows never write over each other. */
export interface Shelf {
  names(): Promise<string[]>;
  /** Null if another window has taken it meanwhile. */
  get(name: string): Promise<string | null>;
  put(name: string, text: string): Promise<void>;
  remove(name: string): Promise<void>;
}

/** A game that has left the outbox: judged, or refused for good. */
interface Delivery {
  readonly game: SentGame;
  readonly answer: Result<Judgement, ClubProblem>;
}

export interface Flush {
  readonly deliveries: readonly Delivery[];
  readonly waiting: number;
  /** Why those wait. */
  readonly problem?: ClubProblem | undefined;
}

/** A member's finished games, kept until the club has answered for each. Sending one twice does no harm. */
export class ClubOutbox {
  readonly #club: ClubClient;
  readonly #shelf: Shelf;
  #lastAddedAt = 0;
  readonly #inTurn = queue();

  constructor(club: ClubClient, shelf: Shelf) {
    this.#club = club;
    this.#shelf = shelf;
  }

  add(game: SentGame): Promise<void> {
    // Names sort in the order of play, in which a day's attempts must arrive.
    this.#lastAddedAt = Math.max(Date.now(), this.#lastAddedAt + 1);
    return this.#shelf.put(`${this.#lastAddedAt}-${newId()}`, JSON.stringify(game));
  }

  /** Sends what waits, oldest first, and stops at the first that must wait longer. */
  flush(options: CallOptions = {}): Promise<Flush> {
    return this.#inTurn(() => this.#sendAll(options));
  }

  async #sendAll(options: CallOptions): Promise<Flush> {
    const names = (await this.#shelf.names()).sort();
    const deliveries: Delivery[] = [];
    for (const [index, name] of names.entries()) {
      const game = readJson(SentGameSchema, (await this.#shelf.get(name)) ?? '');
      if (game) {
        const answer = await this.#club.sendGame(game, { patience: 0, ...options });
        if (!answer.ok && mustWait(answer.error)) {
          return { deliveries, waiting: names.length - index, problem: answer.error };
        }
        deliveries.push({ game, answer });
      }
      await this.#shelf.remove(name);
    }
    return { deliveries, waiting: 0 };
  }
}

/** A member whose key has been reset signs in again, and their games are still theirs. */
function mustWait(problem: ClubProblem): boolean {
  return isTemporary(problem) || problem.code === 'not-signed-in';
}
