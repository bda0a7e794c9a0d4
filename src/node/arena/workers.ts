import { type ChildProcess, fork } from 'node:child_process';
import { join } from 'node:path';
import { beforeStopping, whenSuspended } from '../signals.ts';
import { APART } from './launch.ts';
import type { Order, Pause, Report } from './messages.ts';

/** Gives each worker the same work, and sees them and their bots gone before returning, or before a signal ends us. */
export async function withWorkers(
  builtFolder: string,
  count: number,
  work: (worker: Worker) => Promise<void>,
): Promise<void> {
  const workers = Array.from({ length: count }, () => new Worker(join(builtFolder, 'arena-worker.cjs')));
  const stopAll = (): Promise<unknown> => Promise.all(workers.map((worker) => worker.stop()));
  const listening = [
    beforeStopping(stopAll),
    // Ctrl-Z doesn't reach them.
    whenSuspended((isPaused) => {
      for (const worker of workers) worker.tell({ isPaused });
    }),
  ];
  try {
    await Promise.all(workers.map(work));
  } finally {
    await stopAll();
    for (const stopListening of listening) stopListening();
  }
}

export class Worker {
  readonly #child: ChildProcess;
  readonly #exited: Promise<void>;
  #isStopping = false;

  constructor(file: string) {
    this.#child = fork(file, { ...APART, execArgv: [], stdio: 'ignore' });
    this.#exited = new Promise((resolve) => this.#child.on('exit', () => resolve()));
  }

  /** Never settles if the worker is stopped meanwhile. */
  play<Outcome>(order: Order, onReport: (report: Report<Outcome>) => void): Promise<void> {
    return new Promise((resolve, reject) => {
      const onExit = (): void => {
        if (!this.#isStopping) reject(new Error('A worker of the arena ended in the middle of a match.'));
      };
      const onMessage = (report: Report<Outcome>): void => {
        onReport(report);
        if (report.kind !== 'done') return;
        this.#child.off('message', onMessage).off('exit', onExit).off('error', reject);
        resolve();
      };
      this.#child.on('message', onMessage).on('exit', onExit).on('error', reject);
      this.tell(order);
    });
  }

  tell(message: Order | Pause): void {
    if (!this.#isStopping) this.#child.send(message);
  }

  async stop(): Promise<void> {
    this.#isStopping = true;
    if (this.#child.connected) this.#child.disconnect();
    if (this.#child.pid !== undefined) await this.#exited;
  }
}
