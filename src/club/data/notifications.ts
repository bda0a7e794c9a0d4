import { setTimeout as pause } from 'node:timers/promises';
import pg from 'pg';
import { batching } from './batching.ts';
import type { Relay } from './database.ts';

const CHANNEL = 'rpz_club';
/** PostgreSQL takes 8,000 bytes in a notification. */
const MOST_BYTES = 7_900;
const RECONNECT_MILLISECONDS = 500;

/** LISTEN and NOTIFY. A commit that notifies waits for every other that does, so texts go together, and afterwards. */
export class Notifications implements Relay {
  readonly #pool: pg.Pool;
  readonly #settings: pg.ClientConfig;
  readonly #sender = crypto.randomUUID();
  readonly #waiting: string[] = [];
  readonly #flush = batching(() => this.#notify());
  #listener: pg.Client | undefined;
  #isClosed = false;

  constructor(pool: pg.Pool, settings: pg.ClientConfig) {
    this.#pool = pool;
    this.#settings = settings;
  }

  send(text: string): Promise<void> {
    this.#waiting.push(text);
    return this.#flush();
  }

  async listen(onText: (text: string) => void, onGap: () => void): Promise<void> {
    const listener = new pg.Client(this.#settings).on('error', () => {});
    this.#listener = listener;
    listener.on('notification', ({ payload = '' }) => {
      const [sender, ...texts] = payload.split('\n');
      if (sender !== this.#sender) texts.forEach(onText);
    });
    try {
      await listener.connect();
      await listener.query(`LISTEN ${CHANNEL}`);
    } catch (error) {
      await listener.end();
      throw error;
    }
    listener.once('end', () => void this.#listenAgain(onText, onGap));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#listener?.end();
  }

  async #listenAgain(onText: (text: string) => void, onGap: () => void): Promise<void> {
    while (!this.#isClosed) {
      try {
        await this.listen(onText, onGap);
        return onGap();
      } catch {
        await pause(RECONNECT_MILLISECONDS);
      }
    }
  }

  async #notify(): Promise<void> {
    const payloads: string[] = [];
    let payload: string = this.#sender;
    for (const text of this.#waiting.splice(0)) {
      if (payload.length + text.length >= MOST_BYTES) {
        payloads.push(payload);
        payload = this.#sender;
      }
      payload += `\n${text}`;
    }
    await this.#pool.query('SELECT pg_notify($1, unnest($2::text[]))', [CHANNEL, [...payloads, payload]]);
  }
}
