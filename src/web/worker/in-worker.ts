import { type Remote, wrap } from 'comlink';
import type { Tasks } from './worker.ts';

export interface Watching {
  /** Cancels the search. */
  readonly signal?: AbortSignal;
  /** From 0 to 1, for the tasks that take long. */
  readonly onProgress?: (fraction: number) => void;
}

type Call<T> = (tasks: Remote<Tasks>) => T;

function startWorker(): { worker: Worker; run<T>(call: Call<T>): Promise<Awaited<T>> } {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const tasks = wrap<Tasks>(worker);
  const failed = new Promise<never>((_, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message ?? 'A worker could not be loaded.'));
  });
  return { worker, run: (call) => Promise.race([call(tasks), failed]) };
}

let shared: ReturnType<typeof startWorker> | undefined;

/** For work that always runs to its end: `await inWorker((tasks) => tasks.parseLevel(xml))`. It takes turns in one worker. */
export function inWorker<T>(call: Call<T>): Promise<Awaited<T>> {
  shared ??= startWorker();
  shared.worker.addEventListener('error', forgetShared);
  return shared.run(call);
}

function forgetShared(): void {
  shared = undefined;
}

/** A search has a worker of its own, since only ending that can interrupt it. It gives nothing if it is cancelled. */
export async function inOwnWorker<T>(call: Call<T>, { signal, onProgress }: Watching): Promise<Awaited<T> | undefined> {
  if (signal?.aborted) return undefined;
  const { worker, run } = startWorker();
  // Not a proxied callback, whose port a busy worker may not get to open.
  worker.onmessage = ({ data }) => typeof data === 'number' && onProgress?.(data);
  const cancelled = new Promise<undefined>((resolve) => signal?.addEventListener('abort', () => resolve(undefined)));
  return Promise.race([run(call), cancelled]).finally(() => worker.terminate());
}
