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
  let wake = (): void => {};
  let isHurried = false;

  const done = (async () => {
    while (!stopping.signal.aborted) {
      isHurried = false;
      await work(stopping.signal).catch(onError);
      if (isHurried) continue;
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, pause);
        wake = () => resolve(clearTimeout(timer));
      });
    }
  })();

  const hurry = (): void => {
    isHurried = true;
    wake();
  };
  return {
    hurry,
    stop() {
      stopping.abort();
      hurry();
      return done;
    },
  };
}
