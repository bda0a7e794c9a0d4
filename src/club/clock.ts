import { sql } from 'kysely';
import type { Db } from './data/database.ts';

export const BEAT_MILLISECONDS = 1_000;
/** Any longer between two beats, from whichever server, and the club was down. */
const LONGEST_GAP = 3 * BEAT_MILLISECONDS;

/** The time that deadlines are in. It runs only while some server is up and reaches the database. */
export class ClubClock {
  readonly #db: Db;
  readonly #now: () => number;
  #last = { time: 0, at: -Infinity };

  constructor(db: Db, now: () => number) {
    this.#db = db;
    this.#now = now;
  }

  /** Milliseconds. */
  async read(): Promise<number> {
    const since = this.#now() - this.#last.at;
    return since >= 0 && since <= LONGEST_GAP ? this.#last.time + since : this.beat();
  }

  async beat(): Promise<number> {
    const at = this.#now();
    const gap = sql<number>`${at} - ${sql.ref('beatAt')}`;
    const { time } = await this.#db
      .updateTable('clock')
      .set({
        time: sql`time + CASE WHEN ${gap} BETWEEN 0 AND ${LONGEST_GAP} THEN ${gap} ELSE 0 END`,
        // Another server may be a little ahead. One that is far ahead has had its clock set back since.
        beatAt: sql`CASE WHEN ${gap} BETWEEN ${-LONGEST_GAP} AND 0 THEN ${sql.ref('beatAt')} ELSE ${at} END`,
      })
      .returning('time')
      .executeTakeFirstOrThrow();
    this.#last = { time, at };
    return time;
  }
}
