import { setImmediate as othersTurn } from 'node:timers/promises';
import { stringify } from 'csv-stringify/sync';
import { type RawBuilder, sql } from 'kysely';
import type { Db } from '../data/database.ts';

const MEMBERS_AT_ONCE = 200;

const count = (from: string): RawBuilder<number> => sql.raw(`(SELECT count(*) FROM ${from})`);
const duels = (first: 0 | 1, second: 0 | 1): RawBuilder<number> =>
  sql`${count(`duels WHERE person0 = people.id AND winner = ${first}`)} + ${count(`duels WHERE person1 = people.id AND winner = ${second}`)}`;
const OWN_RESULTS = 'results WHERE person = people.id AND board';

/** The columns after the name. Lawn games count where they are ranked, so hinted ones don't. */
const MARKS: Readonly<Record<string, RawBuilder<number | null>>> = {
  rating: sql.ref('rating'),
  duels_won: duels(0, 1),
  duels_lost: duels(1, 0),
  campaign_levels_won: count(`${OWN_RESULTS} NOT LIKE '%:%'`),
  puzzles_solved: count(`${OWN_RESULTS} LIKE 'today:%'`),
  club_levels_won: count(`${OWN_RESULTS} LIKE 'club:%'`),
  best_endless: sql.raw(`(SELECT max(turns) FROM ${OWN_RESULTS} LIKE 'endless:%')`),
  levels_published: count('levels WHERE author = people.id'),
  bot_rungs: sql.raw('(SELECT rungs FROM bots WHERE person = people.id)'),
  bot_return: sql.raw('(SELECT "meanScore" FROM bots WHERE person = people.id)'),
};

/** A row for each member, by name. A name that a spreadsheet would take for a formula is marked as text. */
export async function marksOf(db: Db): Promise<string> {
  const columns = Object.keys(MARKS);
  const members = db
    .selectFrom('people')
    .select(['id', 'name', 'sortName'])
    .select(Object.entries(MARKS).map(([name, mark]) => mark.as(name)))
    .where('role', '!=', 'guest')
    .orderBy('sortName')
    .orderBy('id')
    .limit(MEMBERS_AT_ONCE);

  let csv = stringify([['name', ...columns]], { bom: true });
  let rows = await members.execute();
  for (let last = rows.at(-1); last; last = rows.at(-1)) {
    const records = rows.map((row) => [asText(row.name), ...columns.map((column) => row[column])]);
    csv += stringify(records, { quoted_match: /[;\t]/ });
    await othersTurn();
    rows = await members.where(sql<boolean>`("sortName", id) > (${last.sortName}, ${last.id})`).execute();
  }
  return csv;
}

/** csv-stringify's own option would mark a negative score as well. */
function asText(name: string): string {
  return /^[=+\-@]/.test(name.normalize('NFKC')) ? `'${name}` : name;
}
