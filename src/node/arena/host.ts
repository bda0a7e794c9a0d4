import { type ChildProcess, fork } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { ArenaHost, Run, RunOptions } from '../../rps/arena/host.ts';
import { type MatchResult, scheduleSittings, type Tournament } from '../../rps/arena/tournament.ts';
import { beforeStopping, whenSuspended } from '../signals.ts';
import { findBots } from './find-bots.ts';
import { APART } from './launch.ts';
import { Logs } from './logs.ts';
import type { Order, Pause, Report } from './messages.ts';

const WORKER_FILE = join(__dirname, 'arena-worker.cjs');

export const arenaHost: ArenaHost = { findBots, run };

async function run(tournament: Tournament, options: RunOptions): Promise<Run> {
  const { logFolder, jobs = availableParallelism(), onMatch } = options;
  const logs = logFolder === undefined ? undefined : new Logs(logFolder, tournament);
  if (logs?.error) throw logs.error;

  const sittings = scheduleSittings(tournament).map((sitting) => ({ sitting, results: [] as MatchResult[] }));
  // The workers share one iterator, so each takes the next sitting when it is free.
  const queue = sittings.values();
  await withWorkers(Math.min(jobs, sittings.length), async (worker) => {
    for (const { sitting, results } of queue) {
      await worker.play({ sitting, settings: tournament.settings, isLogged: logs !== undefined }, (report) => {
        logs?.keep(report);
        if (report.kind !== 'match') return;
        results.push(report.result);
        onMatch();
      });
    }
  });
  return { results: sittings.flatMap(({ results }) => results), logError: logs?.error };
}

/** Gives each worker the same work, and sees them and their bots gone before returning, or before a signal ends us. */
async function withWorkers(count: number, work: (worker: Worker) => Promise<void>): Promise<void> {
  const workers = Array.from({ length: count }, () => new Worker());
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

class Worker {
  readonly #child: ChildProcess = fork(WORKER_FILE, { ...APART, stdio: 'ignore' });
  readonly #exited = new Promise<void>((resolve) => this.#child.on('exit', () => resolve()));
  #isStopping = false;

  /** Never settles if the worker is stopped meanwhile. */
  play(order: Order, onReport: (report: Report) => void): Promise<void> {
    return new Promise((resolve, reject) => {
      const onExit = (): void => {
        if (!this.#isStopping) reject(new Error('A worker of the arena ended in the middle of a match.'));
      };
      const onMessage = (report: Report): void => {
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
