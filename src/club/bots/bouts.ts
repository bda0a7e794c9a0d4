// A bout is a row until its results are in, and both happen in one transaction. So one that is played twice counts once,
// and one whose player was killed is played again as soon as its hold runs out.
import { sql } from 'kysely';
import type { BotFile } from '../../node/arena/submissions.ts';
import { startChore } from '../chores.ts';
import type { Club } from '../club.ts';
import type { Db } from '../data/database.ts';
import { flag, type MeetingRow } from '../data/tables.ts';
import { addUp } from './entries.ts';
import type { BotRunner, Showing } from './runner.ts';

const HOLD_MILLISECONDS = 6_000;
const RENEWAL_MILLISECONDS = 2_000;

export type Referee = Pick<Club, 'database' | 'now' | 'log'> & { readonly announce: Pick<Club['announce'], 'changed'> };

/** Those that no one is playing. Ladders come first, since their authors are waiting to see. */
export async function freeBouts(db: Db, now: number, most: number): Promise<string[]> {
  const free = db.selectFrom('bouts').select('id').where('heldUntil', '<=', now);
  const bouts = await free.orderBy(sql`rival IS NOT NULL`).orderBy('createdAt').limit(most).execute();
  return bouts.map(({ id }) => id);
}

/** Does nothing if it has been played, or is being. */
export async function playBout(referee: Referee, runner: BotRunner, id: string, stopping: AbortSignal): Promise<void> {
  const { database, now, log, announce } = referee;
  const hold = () =>
    database.db
      .updateTable('bouts')
      .set({ heldUntil: now() + HOLD_MILLISECONDS })
      .where('id', '=', id);
  const bout = await hold().where('heldUntil', '<=', now()).returning(['bot', 'rival']).executeTakeFirst();
  if (!bout) return;

  const withdrawn = new AbortController();
  const renew = async (): Promise<void> => {
    if (!(await hold().returning('id').executeTakeFirst())) withdrawn.abort();
  };
  const renewing = startChore(RENEWAL_MILLISECONDS, renew, (err) => log.warn({ err, bout: id }, 'hold not renewed'));
  const signal = AbortSignal.any([stopping, withdrawn.signal]);
  try {
    const played = await play(database.db, runner, { id, ...bout }, signal);
    if (!played || signal.aborted) return;
    await database.transact((db) => record(db, id, bout.bot, played));
    log.info({ bout: id }, 'bout played');
    await announce.changed('bots');
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    await renewing.stop();
  }
}

/** The bout is offered again either way, but a database that is away is no fault of the club's. */
export function logFailedBout({ database, log }: Referee, err: unknown): void {
  log[database.isAway(err) ? 'warn' : 'error']({ err }, 'bout failed');
}

interface Played {
  readonly meetings: MeetingRow[];
  readonly log?: string;
}

async function play(
  db: Db,
  runner: BotRunner,
  { id, bot, rival }: { readonly id: string; readonly bot: string; readonly rival: string | null },
  signal: AbortSignal,
): Promise<Played | undefined> {
  const fileOf = (of: string): Promise<BotFile | undefined> =>
    db.selectFrom('bots').select(['file', 'source']).where('id', '=', of).executeTakeFirst();
  const own = await fileOf(bot);
  if (!own) return undefined;
  if (rival === null) {
    const { rungs, log } = await runner.climb(own, id, signal);
    const meetings = rungs.map((rung, index) => ({
      bot,
      opponent: rung.name,
      rival,
      rung: index + 1,
      ...columnsOf(rung),
    }));
    // No database holds a NUL, or half of a surrogate pair.
    return { meetings, log: Buffer.from(log).toString().replaceAll('\0', '\uFFFD') };
  }
  const theirs = await fileOf(rival);
  if (!theirs) return undefined;
  const [first, second] = await runner.meet([own, theirs], id, signal);
  return {
    meetings: [
      { bot, opponent: rival, rival, rung: 0, ...columnsOf(first) },
      { bot: rival, opponent: bot, rival: bot, rung: 0, ...columnsOf(second) },
    ],
  };
}

function columnsOf({ score, beaten, fault }: Showing): Pick<MeetingRow, 'score' | 'beaten' | 'fault'> {
  return { score, beaten: flag(beaten), fault: fault && JSON.stringify(fault) };
}

async function record(db: Db, id: string, bot: string, { meetings, log }: Played): Promise<void> {
  if (!(await db.deleteFrom('bouts').where('id', '=', id).returning('id').executeTakeFirst())) return;
  await db.insertInto('meetings').values(meetings).execute();
  if (log !== undefined) await db.updateTable('bots').set({ log }).where('id', '=', bot).execute();
  for (const each of new Set(meetings.map((meeting) => meeting.bot))) await addUp(db, each);
}
