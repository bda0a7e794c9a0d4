// How the program answers being told to stop or to stand still.
import { constants } from 'node:os';

/** Ctrl-C, `kill`, a closed window and Windows's Ctrl-Break. */
export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'] as const;

type Farewell = (signal: (typeof STOP_SIGNALS)[number]) => Promise<unknown>;

const farewells = new Set<Farewell>();

/** Makes every ending that can be answered an `exit`, which is where things are put away. */
export function exitOnSignals(): void {
  for (const signal of STOP_SIGNALS) {
    process.on(signal, async () => {
      await Promise.all([...farewells].map((farewell) => farewell(signal)));
      process.exit(128 + constants.signals[signal]);
    });
  }
}

/** Has a signal wait for something that takes time, until the function that this gives is called. */
export function beforeStopping(farewell: Farewell): () => void {
  farewells.add(farewell);
  return () => farewells.delete(farewell);
}

/** Tells of each Ctrl-Z, and of the `fg` or `bg` after it, until the function that this gives is called. */
export function whenSuspended(tell: (isSuspended: boolean) => void): () => void {
  const suspend = (): void => {
    tell(true);
    // With no listener left the signal does its usual work, and this call returns when the program is resumed.
    process.off('SIGTSTP', suspend).kill(process.pid, 'SIGTSTP');
    process.on('SIGTSTP', suspend);
    tell(false);
  };
  process.on('SIGTSTP', suspend);
  return () => process.off('SIGTSTP', suspend);
}
