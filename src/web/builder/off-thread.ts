import type { Jobs } from './file-worker.ts';

const waiting = new Map<number, { resolve(value: never): void; reject(error: Error): void }>();
let worker: Worker | undefined;
let lastId = 0;

export function offThread<Job extends keyof Jobs>(
  job: Job,
  ...args: Parameters<Jobs[Job]>
): Promise<ReturnType<Jobs[Job]>> {
  return new Promise((resolve, reject) => {
    waiting.set(++lastId, { resolve, reject });
    worker ??= startWorker();
    worker.postMessage({ id: lastId, job, args });
  });
}

function startWorker(): Worker {
  const started = new Worker(new URL('./file-worker.ts', import.meta.url), { type: 'module' });
  started.onmessage = ({ data }: MessageEvent<{ id: number; value: never }>) => {
    waiting.get(data.id)?.resolve(data.value);
    waiting.delete(data.id);
  };
  started.onerror = ({ message }) => {
    for (const { reject } of waiting.values()) reject(new Error(message));
    waiting.clear();
    started.terminate();
    worker = undefined;
  };
  return started;
}
