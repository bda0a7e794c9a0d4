// pg-boss hands bouts to workers. The table of bouts stays the record of what is to do: whatever is there and not held
// is offered again, so a job that is lost with its worker, or isn't in a backup, costs only a few seconds.
import { sql } from 'kysely';
import PgBoss from 'pg-boss';
import type { Running } from '../../app/club/hosting.ts';
import { type Chore, startChore } from '../chores.ts';
import type { BotQueue } from '../club.ts';
import { connectionTo } from '../data/postgres.ts';
import { readSetting, writeSetting } from '../data/settings.ts';
import { freeBouts, logFailedBout, playBout, type Referee } from './bouts.ts';
import type { BotRunner } from './runner.ts';

const QUEUE = 'bouts';
const OFFER = { milliseconds: 2_000, most: 100 };
const FETCH_MILLISECONDS = 500;

interface Job {
  readonly bout: string;
}

async function openBoss(url: string, { database, log }: Referee): Promise<PgBoss> {
  const boss = new PgBoss({ ...connectionTo(url), max: 2, schedule: false, deleteAfterHours: 1 });
  boss.on('error', (err) => log.warn({ err }, 'job queue failed'));
  await boss.start();
  try {
    await database.transact(async (db) => {
      // Two processes that create the queue at once would deadlock.
      await sql`SELECT pg_advisory_xact_lock(hashtext(${QUEUE}))`.execute(db);
      // Of the jobs that wait, `short` keeps one for each key.
      await boss.createQueue(QUEUE, { name: QUEUE, policy: 'short', retryLimit: 0 });
    });
    return boss;
  } catch (error) {
    // Its timers would keep a process that failed to start from ending, and so from being started again.
    await boss.stop({ graceful: false });
    throw error;
  }
}

function offerBouts(boss: PgBoss, { database, now, log }: Referee): Chore {
  const offer = async (): Promise<void> => {
    const bouts = await freeBouts(database.db, now(), OFFER.most);
    const jobs = bouts.map((bout, index) => ({ name: QUEUE, data: { bout }, singletonKey: bout, priority: -index }));
    if (jobs.length > 0) await boss.insert(jobs);
  };
  return startChore(OFFER.milliseconds, offer, (err) => log.warn({ err }, 'bouts not offered'));
}

/** A server's side. It takes bots if it could sandbox one itself, or once a worker has. */
export async function sharedQueue(url: string, referee: Referee, hasSandbox: boolean): Promise<BotQueue & Running> {
  const boss = await openBoss(url, referee);
  const offering = offerBouts(boss, referee);
  return {
    hurry: offering.hurry,
    takesBots: async () => hasSandbox || (await readSetting(referee.database.db, 'worker')) !== null,
    stop: () => stopAll([offering], boss),
  };
}

/** A worker's side. It offers bouts too, so that it goes on while no server is up. */
export async function workOnQueue(url: string, referee: Referee, runner: BotRunner): Promise<Running> {
  await writeSetting(referee.database.db, 'worker', 'yes');
  const boss = await openBoss(url, referee);
  const playAll = async (stopping: AbortSignal): Promise<void> => {
    while (!stopping.aborted) {
      const [job] = await boss.fetch<Job>(QUEUE);
      if (!job) return;
      try {
        await playBout(referee, runner, job.data.bout, stopping);
      } finally {
        await boss.deleteJob(QUEUE, job.id);
      }
    }
  };
  const chores = [
    offerBouts(boss, referee),
    startChore(FETCH_MILLISECONDS, playAll, (err) => logFailedBout(referee, err)),
  ];
  return { stop: () => stopAll(chores, boss) };
}

async function stopAll(chores: readonly Chore[], boss: PgBoss): Promise<void> {
  await Promise.all(chores.map((chore) => chore.stop()));
  await boss.stop({ graceful: false });
}
