import type { Running } from '../../app/club/hosting.ts';
import { startChore } from '../chores.ts';
import type { BotQueue } from '../club.ts';
import { freeBouts, logFailedBout, playBout, type Referee } from './bouts.ts';
import type { BotRunner } from './runner.ts';

const LOOK_MILLISECONDS = 2_000;

/** A club in one process plays its own bouts, one at a time. With no runner it takes no bots. */
export function ownQueue(referee: Referee, runner: BotRunner | undefined): BotQueue & Running {
  const playAll = async (stopping: AbortSignal): Promise<void> => {
    while (runner && !stopping.aborted) {
      const [bout] = await freeBouts(referee.database.db, referee.now(), 1);
      if (bout === undefined) return;
      await playBout(referee, runner, bout, stopping);
    }
  };
  const chore = startChore(LOOK_MILLISECONDS, playAll, (err) => logFailedBout(referee, err));
  return { ...chore, takesBots: async () => runner !== undefined };
}
