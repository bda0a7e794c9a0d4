import { setTimeout as pause } from 'node:timers/promises';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { batching } from './batching.ts';
import type { Database, Db, Relay } from './database.ts';
import type { Tables } from './tables.ts';

const CONNECTIONS = 10;
const PATIENCE_MILLISECONDS = 5_000;
const MOST_TRIES = 40;

/** Two transactions got in each other's way, or made the same row at once. */
const CLASHES = ['40001', '40P01', '23505'];
/** The classes of a lost connection, a clash, a lack of resources, and a server that is starting or stopping. */
const AWAY = /^(08|40|53|57)/;

export function openPostgres(url: string, name: string): Database {
  const settings = { connectionString: url, connectionTimeoutMillis: PATIENCE_MILLISECONDS, keepAlive: true };
  const types = new pg.TypeOverrides();
  // Counts and moments, all far below 2^53.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ ...settings, types, max: CONNECTIONS });
  // A connection that breaks also fails its query, and is replaced. Unheard, the event would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  const relay = new Notifications(pool, settings);

  async function transact<T>(work: (db: Db) => Promise<T>): Promise<T> {
    for (let tries = 1; ; tries++) {
      try {
        return await db.transaction().setIsolationLevel('serializable').execute(work);
      } catch (error) {
        const isClash = error instanceof pg.DatabaseError && CLASHES.includes(error.code ?? '');
        if (!isClash || tries === MOST_TRIES) throw error;
        await pause(Math.random() * 5 * tries);
      }
    }
  }

  return {
    name,
    db,
    relay,
    transact,
    snapshot: (work) => db.transaction().setIsolationLevel('repeatable read').setAccessMode('read only').execute(work),
    flushed: async () => {},
    isAway: (error) =>
      error instanceof pg.DatabaseError
        ? AWAY.test(error.code ?? '')
        : error instanceof Error &&
          ('syscall' in error || error instanceof AggregateError || /connect/i.test(error.message)),
    async close() {
      await relay.close();
      await db.destroy();
    },
  };
}

const CHANNEL = 'rpz_club';
/** PostgreSQL takes 8,000 bytes in a notification. */
const MOST_BYTES = 7_900;
const RECONNECT_MILLISECONDS = 500;

/** LISTEN and NOTIFY. A commit that notifies waits for every other that does, so texts go together, and afterwards. */
class Notifications implements Relay {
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
