import { setTimeout as sleep } from 'node:timers/promises';
import type { Running } from '../app/club/hosting.ts';

export interface Chore extends Running {
  /** Has it done now, or straight after the run that is under way. */
  hurry(): void;
}

/** Does something now and then again after each pause, whether or not it failed. */
export function startChore(
  pause: number,
  work: (stopping: AbortSignal) => Promise<unknown>,
  onError: (error: unknown) => void,
): Chore {
  const stopping = new AbortController();
  let hurried = new AbortController();
  const done = (async () => {
    while (!stopping.signal.aborted) {
      await work(stopping.signal).catch(onError);
      await sleep(pause, undefined, { signal: hurried.signal }).catch(() => {});
      hurried = new AbortController();
    }
  })();
  return {
    hurry: () => hurried.abort(),
    stop() {
      stopping.abort();
      hurried.abort();
      return done;
    },
  };
}
