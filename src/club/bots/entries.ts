import { sql } from 'kysely';
import type { Bot } from '../../app/club/bots.ts';
import type { Person } from '../../app/club/people.ts';
import { newId } from '../../core/ids.ts';
import { BOT_ENDINGS, languageOf } from '../../node/arena/finding/programs.ts';
import type { BotFile } from '../../node/arena/submissions.ts';
import type { Handlers } from '../club.ts';
import type { Db } from '../data/database.ts';
import { ranked, readPage } from '../data/paging.ts';
import { checkStillHere } from '../people/people.ts';
import { checkSize, Refused } from '../refusals.ts';

/** A new bot meets the latest this many: all of a class, and an amount of work that doesn't grow with a public club. */
const MOST_RIVALS = 60;
const LONGEST_FILE_NAME = 100;

export const entries: Handlers<'enterBot' | 'bots' | 'bot' | 'removeBot'> = {
  async enterBot({ database, rates, botQueue, announce, now }, bot, { person }) {
    if (!(await botQueue.takesBots())) throw new Refused({ code: 'no-sandbox' });
    checkSize('bot-bytes', Buffer.byteLength(bot.source));
    if (!isBotName(bot.file)) throw new Refused({ code: 'not-a-bot-file', endings: BOT_ENDINGS });
    await rates.spend('bots', person.id);
    await database.transact((db) => enter(db, person, bot, now()));
    botQueue.hurry();
    await announce.changed('bots');
    return {};
  },

  bots: ({ database }, { after }) =>
    database.snapshot(async (db) => {
      const pending = sql<number>`(SELECT count(*) FROM bouts WHERE bot = bots.id OR rival = bots.id)`;
      const standings = db
        .selectFrom('bots')
        .innerJoin('people', 'people.id', 'person')
        .select(['person as member', 'name', 'rungs', 'meanScore as return', 'forfeits', pending.as('pending')])
        .orderBy('rungs', 'desc')
        .orderBy('meanScore', 'desc')
        .orderBy('bots.id', 'desc');
      const page = await readPage(standings, after);
      const [first] = page.rows;
      const { ahead } = await db
        .selectFrom('bots')
        .select(db.fn.countAll<number>().as('ahead'))
        .where(sql<boolean>`(rungs, "meanScore") > (${first?.rungs ?? 0}, ${first?.return ?? 0})`)
        .executeTakeFirstOrThrow();
      return { rows: ranked(page, ahead + 1, (a, b) => a.rungs === b.rungs && a.return === b.return), next: page.next };
    }),

  async bot({ database }, { member }, { person }) {
    checkMaySee(person, member);
    const bot = await readBot(database.db, member);
    if (!bot) throw new Refused({ code: 'no-such-bot' });
    return bot;
  },

  async removeBot({ database, announce }, { member }, { person }) {
    checkMaySee(person, member);
    await database.transact((db) => removeBotOf(db, member));
    await announce.changed('bots');
    return {};
  },
};

function checkMaySee({ id, role }: Person, author: string): void {
  if (id !== author && role !== 'owner') throw new Refused({ code: 'not-your-bot' });
}

/** It becomes the name of a file in a folder of its own. */
function isBotName(file: string): boolean {
  const isPlain = !/[/\\\p{Cc}]/u.test(file) && !file.startsWith('.') && Buffer.byteLength(file) <= LONGEST_FILE_NAME;
  return isPlain && languageOf(file) !== undefined;
}

async function enter(db: Db, person: Person, { file, source }: BotFile, now: number): Promise<void> {
  await checkStillHere(db, person);
  const earlier = await db
    .selectFrom('bots')
    .select(['file', 'source'])
    .where('person', '=', person.id)
    .executeTakeFirst();
  if (earlier?.file === file && earlier.source === source) return;
  await removeBotOf(db, person.id);

  const rivals = await db.selectFrom('bots').select('id').orderBy('enteredAt', 'desc').limit(MOST_RIVALS).execute();
  const id = newId();
  const totals = { rungs: 0, meanScore: 0, forfeits: 0, log: '' };
  await db
    .insertInto('bots')
    .values({ id, person: person.id, file, source, enteredAt: now, ...totals })
    .execute();
  const opponents = [null, ...rivals.map((rival) => rival.id)];
  await db
    .insertInto('bouts')
    .values(opponents.map((rival) => ({ id: newId(), bot: id, rival, heldUntil: 0, createdAt: now })))
    .execute();
}

/** What its rivals scored against it goes too. */
export async function removeBotOf(db: Db, person: string): Promise<void> {
  const bot = await db.selectFrom('bots').select('id').where('person', '=', person).executeTakeFirst();
  if (!bot) return;
  const met = await db.selectFrom('meetings').select('bot').where('rival', '=', bot.id).execute();
  await db.deleteFrom('bots').where('id', '=', bot.id).execute();
  for (const rival of met) await addUp(db, rival.bot);
}

/** Works a bot's standing out again from its meetings. */
export async function addUp(db: Db, bot: string): Promise<void> {
  const { mean, ...counts } = await db
    .selectFrom('meetings')
    .select([
      sql<number>`count(CASE WHEN rival IS NULL AND beaten = 1 THEN 1 END)`.as('rungs'),
      sql<number>`count(fault)`.as('forfeits'),
      sql<number>`coalesce(avg(score), 0)`.as('mean'),
    ])
    .where('bot', '=', bot)
    .executeTakeFirstOrThrow();
  // As it is shown, so that two bots that look equal share their rank.
  await db
    .updateTable('bots')
    .set({ ...counts, meanScore: Math.round(mean * 10) / 10 })
    .where('id', '=', bot)
    .execute();
}

export async function readBot(db: Db, person: string): Promise<Bot | undefined> {
  const bot = await db.selectFrom('bots').selectAll().where('person', '=', person).executeTakeFirst();
  if (!bot) return undefined;
  const met = await db
    .selectFrom('meetings')
    .leftJoin('bots', 'bots.id', 'rival')
    .leftJoin('people', 'people.id', 'bots.person')
    .select(['opponent', 'name', 'score', 'beaten', 'fault'])
    .where('bot', '=', bot.id)
    .orderBy(sql`rival IS NOT NULL`)
    .orderBy('rung')
    .orderBy('sortName')
    .execute();
  const meetings = met.map(({ opponent, name, score, beaten, fault }) => ({
    opponent: name ?? opponent,
    isRung: name === null,
    score,
    beaten: beaten === 1,
    fault: fault === null ? null : JSON.parse(fault),
  }));
  return { file: bot.file, source: bot.source, enteredAt: bot.enteredAt, meetings, log: bot.log };
}
