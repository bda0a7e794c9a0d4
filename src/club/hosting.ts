// The commands of whoever runs a club.
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { ClubHosting, DatabaseChoice, Hosted, Running } from '../app/club/hosting.ts';
import { makeLink } from '../app/club/links.ts';
import { StoreError } from '../app/store.ts';
import { fail, ok } from '../core/result.ts';
import { beforeStopping } from '../node/signals.ts';
import { sandboxRunner } from './bots/sandbox-runner.ts';
import { ClubClock } from './clock.ts';
import { checkBackup, checkReplaceable, restoreBackup, writeBackup } from './data/backup.ts';
import type { Database } from './data/database.ts';
import { detailOf, openDatabase } from './data/open.ts';
import { readSetting } from './data/settings.ts';
import { openJudge } from './lawn/judge.ts';
import { openLog } from './log.ts';
import { Newsroom } from './newsroom.ts';
import { issueOwnerLink } from './people/links.ts';
import { serveClub } from './serve.ts';

/** Milliseconds. A database that has gone silent can't be taken leave of, and nothing is lost by going without. */
const LONGEST_STOP = 8_000;

/** `builtFolder` holds the page and the workers. */
export function clubHosting(dataFolder: string, builtFolder: string, version: string): ClubHosting {
  const log = openLog(process.stderr, process.env.RPZ_LOG);

  /** The database is closed afterwards, unless the work `staysOpen` and has started. */
  async function withDatabase<T>(
    { database: url }: DatabaseChoice,
    { mustExist = false, staysOpen = false },
    work: (database: Database) => Hosted<T>,
  ): Hosted<T> {
    const opened = await openDatabase({ dataFolder, database: url }, { mustExist });
    if (!opened.ok) return opened;
    const database = opened.value;
    let done: Awaited<Hosted<T>> | undefined;
    try {
      done = await work(database);
      return done;
    } catch (error) {
      if (error instanceof StoreError || error instanceof TypeError) throw error;
      return fail({ code: 'database-failed', database: database.name, detail: detailOf(error) });
    } finally {
      if (!(staysOpen && done?.ok)) await database.close();
    }
  }

  /** SIGTERM is how a server is meant to end, so it is no failure. */
  function untilSignalled(...steps: (() => Promise<void>)[]): Running {
    let stopped: Promise<void> | undefined;
    const stopAll = async (): Promise<void> => {
      for (const step of steps) await step().catch((err: unknown) => log.warn({ err }, 'part not stopped'));
      log.info('stopped');
    };
    const stop = (): Promise<void> => {
      stopped ??= stopAll().finally(stopListening);
      return stopped;
    };
    const stopListening = beforeStopping(async (signal) => {
      await Promise.race([stop(), pause(LONGEST_STOP).then(() => log.warn('stop cut short'))]);
      if (signal === 'SIGTERM') process.exit(0);
    });
    return { stop };
  }

  return {
    serve: (options) =>
      withDatabase(options, { staysOpen: true }, async (database) => {
        const judge = openJudge(join(builtFolder, 'replay-worker.cjs'));
        const equipment = {
          version,
          database,
          judge,
          runner: await sandboxRunner(builtFolder),
          pageFolder: join(builtFolder, 'web'),
          log,
        };
        const served = await serveClub(equipment, options);
        return served.ok
          ? ok({ ...served.value, ...untilSignalled(served.value.stop, judge.close, database.close) })
          : served;
      }),

    async work(url) {
      const runner = await sandboxRunner(builtFolder);
      if (!runner) return fail({ code: 'no-sandbox' });
      return withDatabase({ database: url }, { staysOpen: true }, async (database) => {
        const announce = new Newsroom(database, new ClubClock(database.db, Date.now), log);
        const { workOnQueue } = await import('./bots/shared-queue.ts');
        const working = await workOnQueue(url, { database, now: Date.now, log, announce }, runner);
        log.info({ database: database.name }, 'working');
        return ok(untilSignalled(working.stop, database.close));
      });
    },

    ownerLink: (options) =>
      withDatabase(options, { mustExist: true }, async (database) => {
        const url = options.url ?? (await readSetting(database.db, 'url'));
        if (url === null) return fail({ code: 'no-club-yet', database: database.name });
        const { token } = await database.transact((db) => issueOwnerLink(db, Date.now()));
        return ok(makeLink(url, 'sign-in', token));
      }),

    async backup(file, options) {
      const checked = checkReplaceable(file);
      return checked.ok
        ? withDatabase(options, { mustExist: true }, async (database) => ok(await writeBackup(database, file)))
        : checked;
    },

    async restore(file, options) {
      const checked = checkBackup(file);
      return checked.ok ? withDatabase(options, {}, (database) => restoreBackup(database, file)) : checked;
    },
  };
}
