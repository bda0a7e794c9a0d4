import { setImmediate as othersTurn } from 'node:timers/promises';
import type { Club } from '../club.ts';
import { Refused } from '../refusals.ts';
import { changeDuel } from './store.ts';

/** Few enough that the clock's next beat isn't late. */
const MOST_AT_ONCE = 100;

/** Moves the clock on, and ends the duels whose time is up. Every server does this, every second. */
export async function endOverdueDuels(club: Club): Promise<void> {
  const { db } = club.database;
  const time = await club.clock.beat();
  const due = await db
    .selectFrom('duels')
    .select(['id', 'deadline'])
    .where('lookAt', '<=', time)
    .orderBy('lookAt')
    .limit(MOST_AT_ONCE)
    .execute();

  for (const { id, deadline } of due) {
    if (deadline <= time) await changeDuel(club, id).catch(unlessGone);
    else {
      await db
        .updateTable('duels')
        .set((eb) => ({ lookAt: eb.ref('deadline') }))
        .where('id', '=', id)
        .where('ending', 'is', null)
        .execute();
    }
    await othersTurn();
  }
  if (due.length === MOST_AT_ONCE) await endOverdueDuels(club);
}

function unlessGone(error: unknown): void {
  if (!(error instanceof Refused)) throw error;
}
