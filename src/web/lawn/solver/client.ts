import type { Input, Output, Reply, Task } from './tasks.ts';

export interface Watching {
  /** Cancels the search. */
  readonly signal?: AbortSignal;
  /** From 0 to 1, for the tasks that take long. */
  readonly onProgress?: (fraction: number) => void;
}

/**
 * Runs one of the solver's tasks in a worker: `await inWorker('assess', level, { signal, onProgress })`. It resolves
 * to nothing if it is cancelled. Each search has a worker of its own, since only ending that can interrupt it.
 */
export function inWorker<T extends Task>(
  task: T,
  input: Input<T>,
  { signal, onProgress }: Watching = {},
): Promise<Output<T> | undefined> {
  if (signal?.aborted) return Promise.resolve(undefined);
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Output<T> | undefined>((resolve, reject) => {
    signal?.addEventListener('abort', () => resolve(undefined));
    worker.onmessage = ({ data }: MessageEvent<Reply<T>>) =>
      'output' in data ? resolve(data.output) : onProgress?.(data.fraction);
    worker.onerror = (event) => reject(new Error(event.message ?? 'The solver could not be loaded.'));
    worker.postMessage({ task, input });
  }).finally(() => worker.terminate());
}
