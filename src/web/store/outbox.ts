import { OPERATIONS } from '../../app/operations.ts';
import type { StoredGame } from '../../app/records.ts';
import { StoreError, type StoreProblem } from '../../app/store.ts';
import { newId } from '../../core/ids.ts';
import { pause } from '../../core/waiting.ts';
import { type Call, isUnreachable, isWrite, type Send } from './calls.ts';
import { KnownGames } from './known-games.ts';

export interface Write {
  readonly call: Call;
  /** For a change that was accepted on the store's behalf: the whole game, to keep as a copy if the store refuses. */
  rescue?: StoredGame | undefined;
}

export interface OutboxEvents {
  /** The writes that the store hasn't confirmed have changed, or the store has gone away or come back. */
  onChange(writes: readonly Write[], isAway: boolean): void;
  /** A write failed after its caller had gone on. */
  onTrouble(problem: StoreProblem): void;
}

const RETRY_MS = 1_000;
const PROBE: Call = { operation: 'getSettings', args: [] };

/**
 * Stands between the page and its store. Writes go out one at a time and in order, and a question waits for the writes
 * before it. While the store is away, writes are accepted at once and wait here, and questions fail at once.
 */
export class Outbox {
  readonly #send: Send;
  readonly #events: OutboxEvents;
  readonly #writes: Write[] = [];
  readonly #callers = new Map<Write, { resolve(answer: unknown): void; reject(error: unknown): void }>();
  readonly #games = new KnownGames();
  #sending: Promise<void> = Promise.resolve();
  #away: StoreError | undefined;
  #isClosing = false;

  constructor(send: Send, events: OutboxEvents) {
    this.#send = send;
    this.#events = events;
  }

  call(call: Call): Promise<unknown> {
    if (!isWrite(call)) return this.#ask(call);
    return new Promise((resolve, reject) => {
      const write = { call };
      this.#callers.set(write, { resolve, reject });
      this.add([write]);
    });
  }

  /** Takes on writes that nobody is waiting for, such as those of a tab that has closed. */
  add(writes: readonly Write[]): void {
    this.#writes.push(...writes);
    if (this.#away || this.#isClosing) this.#releaseCallers();
    else this.#sending = this.#sending.then(() => this.#sendAll());
    this.#tell();
  }

  /** While the page closes no answer can come, so callers are let go at once and hand over all that they still hold. */
  setClosing(isClosing: boolean): void {
    this.#isClosing = isClosing;
    this.add([]);
  }

  async #ask(call: Call): Promise<unknown> {
    try {
      if (!this.#away) await this.#sending;
      if (this.#away) throw this.#away;
      const answer = await this.#send(call);
      this.#games.learn(call, answer);
      return answer;
    } catch (error) {
      if (!isAway(error)) throw error;
      this.#goAway(error);
      const known = call.operation === 'getGame' && this.#games.get(call.args[0]);
      if (known) return known;
      throw error;
    }
  }

  async #sendAll(): Promise<void> {
    for (let write = this.#writes[0]; write && !this.#away; write = this.#writes[0]) {
      try {
        await this.#sendOne(write);
      } catch (error) {
        if (isAway(error)) return this.#goAway(error);
        this.#fail(write, error);
      }
      this.#callers.delete(write);
      this.#writes.shift();
      this.#tell();
    }
  }

  async #sendOne(write: Write): Promise<void> {
    const answer = await this.#send(write.call);
    this.#answer(write, answer);
    if (answer === false && write.rescue) {
      const copy = { ...write.rescue, id: newId(), player: write.rescue.owner ?? write.rescue.player };
      this.#writes.splice(1, 0, { call: { operation: 'putGame', args: [copy] } });
    }
  }

  #answer(write: Write, answer: unknown): void {
    const caller = this.#callers.get(write);
    if (!caller) return;
    this.#games.learn(write.call, answer);
    caller.resolve(answer);
  }

  #fail(write: Write, error: unknown): void {
    const caller = this.#callers.get(write);
    if (caller) caller.reject(error);
    else if (error instanceof StoreError) this.#events.onTrouble(error.problem);
    else console.error(error);
  }

  /** Gives each waiting caller the answer that the store is expected to give. */
  #releaseCallers(): void {
    for (const write of this.#callers.keys()) {
      const change = write.call.operation === 'changeGame' ? write.call.args[0] : undefined;
      if (change) {
        // The latest copy of a game holds all that the earlier ones did.
        for (const earlier of this.#writes) if (earlier.rescue?.revision === change.from) earlier.rescue = undefined;
        write.rescue = this.#games.after(change);
      }
      this.#answer(write, change ? write.rescue !== undefined : OPERATIONS[write.call.operation].presumed);
    }
    this.#callers.clear();
  }

  #goAway(error: StoreError): void {
    if (this.#away) return;
    this.#away = error;
    this.add([]);
    void this.#awaitReturn();
  }

  async #awaitReturn(): Promise<void> {
    do await pause(RETRY_MS);
    while (await this.#send(PROBE).then(() => false, isAway));
    this.#away = undefined;
    this.add([]);
  }

  #tell(): void {
    this.#events.onChange(this.#writes, this.#away !== undefined);
  }
}

function isAway(error: unknown): error is StoreError {
  return error instanceof StoreError && isUnreachable(error.problem);
}
