// Runs a script's jobs on every core. The workers are the script itself, which scripts/run.js has bundled whole.
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { isMainThread, parentPort, Worker } from 'node:worker_threads';

type RunAll<Job, Answer> = (jobs: readonly Job[], onAnswer: (answer: Answer, job: Job) => void) => Promise<void>;

/** Calls `main` in the main thread, and serves `work` in the others. */
export async function onEveryCore<Job, Answer>(
  work: (job: Job) => Answer,
  main: (runAll: RunAll<Job, Answer>) => Promise<void>,
): Promise<void> {
  if (isMainThread) return main(runAll);
  parentPort?.on('message', (job: Job) => parentPort?.postMessage(work(job)));
}

async function runAll<Job, Answer>(jobs: readonly Job[], onAnswer: (answer: Answer, job: Job) => void): Promise<void> {
  const queue = jobs.values();
  const startedAt = Date.now();
  let done = 0;
  const runWorker = async (): Promise<void> => {
    const worker = new Worker(new URL(import.meta.url), { resourceLimits: { maxYoungGenerationSizeMb: 96 } });
    for (const job of queue) {
      worker.postMessage(job);
      const [answer] = await once(worker, 'message');
      onAnswer(answer, job);
      if (++done % Math.ceil(jobs.length / 100) > 0) continue;
      const minutesLeft = ((Date.now() - startedAt) * (jobs.length / done - 1)) / 60_000;
      console.error(`${done} of ${jobs.length}, about ${Math.ceil(minutesLeft)} min left`);
    }
    await worker.terminate();
  };
  await Promise.all(Array.from({ length: availableParallelism() }, runWorker));
}
