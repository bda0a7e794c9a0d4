import { setTimeout as pause } from 'node:timers/promises';
import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Database, Db } from './database.ts';
import { Notifications } from './notifications.ts';
import { STATEMENT_NAMES } from './prepared.ts';
import type { Tables } from './tables.ts';

const CONNECTIONS = 10;
const MOST_TRIES = 40;

/** Two transactions got in each other's way, or made the same row at once. */
const CLASHES = ['40001', '40P01', '23505'];
/** The classes of a lost connection, a clash, a lack of resources, and a server that is starting or stopping. */
const AWAY = /^(08|40|53|57)/;

/** A database whose machine is cut off closes no connection, and would be waited for without end. */
export function connectionTo(url: string): Omit<pg.ClientConfig, 'password'> {
  return {
    connectionString: url,
    connectionTimeoutMillis: 5_000,
    query_timeout: 15_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 15_000,
  };
}

export function openPostgres(url: string, name: string): Database {
  const settings = connectionTo(url);
  const types = new pg.TypeOverrides();
  // Counts and moments, all far below 2^53.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ ...settings, types, max: CONNECTIONS });
  // A connection that breaks also fails its query, and is replaced. Unheard, the event would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool: namingStatements(pool) }) });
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
          ('syscall' in error || error instanceof AggregateError || /connect|timeout/i.test(error.message)),
    async close() {
      await relay.close();
      await db.destroy();
    },
  };
}

function namingStatements(pool: pg.Pool): PostgresPool {
  return {
    async connect() {
      const client = await pool.connect();
      let unanswered: Error | undefined;
      async function query(text: string, values: unknown[]): Promise<unknown> {
        if (unanswered) throw unanswered;
        return client.query({ name: STATEMENT_NAMES.get(text), text, values }).catch((error: Error) => {
          if (!(error instanceof pg.DatabaseError)) unanswered = error;
          throw error;
        });
      }
      // After a query that had no answer it may be inside a transaction, so it is closed instead of used again.
      return { query: query as PostgresPoolClient['query'], release: () => client.release(unanswered) };
    },
    end: () => pool.end(),
  };
}
