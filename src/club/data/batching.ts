import { setImmediate as othersTurn, setTimeout as pause } from 'node:timers/promises';

/** Too short for a player to notice, and long enough to make one run do for many. */
const GATHERING_MILLISECONDS = 20;

/** Has all who ask while the work is under way share its next run, which starts after they asked. */
export function batching(work: () => Promise<void>): () => Promise<void> {
  let running: Promise<unknown> = Promise.resolve();
  let next: Promise<void> | undefined;
  let waiting = 0;
  let isCrowded = false;

  return async () => {
    isCrowded ||= waiting > 0;
    next ??= running.then(async () => {
      // Someone who is alone waits for no one.
      const isWorthWaiting = isCrowded;
      isCrowded = false;
      await (isWorthWaiting ? pause(GATHERING_MILLISECONDS) : othersTurn());
      next = undefined;
      const run = work();
      running = run.catch(() => {});
      await run;
    });
    waiting++;
    try {
      await next;
    } finally {
      waiting--;
    }
  };
}
