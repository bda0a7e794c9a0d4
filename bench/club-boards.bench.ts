// Whether a board's page costs more when the board is long, and what a member takes on disk. It needs Linux.
import { statSync } from 'node:fs';
import { findPostgres, startPostgres } from '../scripts/postgres.js';
import { type ClubClient, clubClient, newKey } from '../src/app/club/client.ts';
import type { Db } from '../src/club/data/database.ts';
import { openDatabase } from '../src/club/data/open.ts';
import { FIRST_RATING } from '../src/club/duels/rating.ts';
import { seededRandom } from '../src/core/random.ts';
import { sum } from '../src/core/sum.ts';
import { processorSecondsOf, serve } from './club/processes.ts';
import { printRatio, race, scratchFolder } from './timing.ts';

const SHORT = { board: 'first-pea', results: 1_000 };
const LONG = { board: 'sunrise', results: 100_000 };
const SCORES = 200;
const ROWS_AT_ONCE = 1_000;
const PAGES = 200;
const ROUNDS = 5;
const MOVES = Array(15).fill('place peashooter 0 2\nwait 3').join('\n');

/** Straight into the tables: sending so many games would take minutes. */
async function fill(db: Db): Promise<void> {
  const random = seededRandom('boards');
  for (let from = 0; from < LONG.results; from += ROWS_AT_ONCE) {
    const ids = Array.from({ length: ROWS_AT_ONCE }, (_, index) => String(from + index).padStart(24, '0'));
    const people = ids.map((id) => ({ id, name: id, heldName: id, sortName: id, ratedDuels: 0, joinedAt: 0 }));
    await db
      .insertInto('people')
      .values(people.map((person) => ({ ...person, role: 'member' as const, ...FIRST_RATING })))
      .execute();
    for (const { board } of [SHORT, LONG].filter(({ results }) => from < results)) {
      const results = ids.map((person) => {
        const turns = 100 + random.below(SCORES);
        return {
          board,
          person,
          score: turns,
          turns,
          mowersUsed: 0,
          attempts: null,
          late: 0 as const,
          sentAt: from,
          moves: MOVES,
        };
      });
      await db.insertInto('results').values(results).execute();
    }
  }
  const counts = db
    .selectFrom('results')
    .select(['board', 'score', db.fn.countAll().as('results')])
    .groupBy(['board', 'score']);
  await db.insertInto('scores').columns(['board', 'score', 'results']).expression(counts).execute();
}

async function measure(title: string, url: string | undefined, otherPids: readonly number[]): Promise<void> {
  const dataFolder = scratchFolder();
  const database = await openDatabase({ dataFolder, database: url });
  if (!database.ok) throw new Error(database.error.code);
  await database.value.transact(fill);
  await database.value.close();
  if (!url)
    console.log(
      `  ${Math.round(statSync(database.value.name).size / LONG.results)} bytes for a member with one result`,
    );

  const server = await serve(dataFolder, url ? ['--database', url] : []);
  const used = (): number => sum([server.pid, ...otherPids].map(processorSecondsOf));
  let readers = 0;
  async function readPages(board: string, after: string | undefined): Promise<number> {
    const reader: ClubClient = clubClient({ url: server.url, key: newKey() });
    await reader.join({ name: `Reader ${readers++}` });
    const before = used();
    for (let page = 0; page < PAGES; page++) {
      const answer = await reader.board({ board, after });
      if (!answer.ok || answer.value.next === null) throw new Error(`No full page: ${JSON.stringify(answer)}`);
    }
    return ((used() - before) * 1000) / PAGES;
  }

  for (const [where, after] of [['the first page'], ['a page near the end', `${100 + SCORES * 0.9}_0_0`]]) {
    const [short = 0, long = 0] = await race(
      ROUNDS,
      [SHORT, LONG].map(
        ({ board }) =>
          () =>
            readPages(board, after),
      ),
    );
    printRatio(`${title}, ${where} of ${LONG.results} results`, long, `that of ${SHORT.results}`, short);
  }
  await server.stop();
}

await measure('SQLite', undefined, []);
if (findPostgres()) {
  const postgres = await startPostgres();
  await measure('PostgreSQL', postgres.url, [postgres.pid()]).finally(postgres.remove);
} else console.log('  PostgreSQL is not installed, and is left out.');
