// Every core runs a search of its own. They race to a first win, and then all set out from it to improve it.
import { availableParallelism } from 'node:os';
import { MessageChannel } from 'node:worker_threads';
import { Tinypool } from 'tinypool';
import type { SolveRequest, SolverPool } from '../../app/solving.ts';
import type { DealtLevel } from '../../lawn/level/level.ts';
import { compareWins } from '../../lawn/solver/line.ts';
import type { Solution, Winnable } from '../../lawn/solver/solve.ts';
import { whenSuspended } from '../signals.ts';
import type { SolveTask, TimedTask } from './solve-worker.ts';
import { Stopwatch } from './stopwatch.ts';

/** A search makes only short-lived objects, and is no slower for a small nursery. */
const NURSERY_MEGABYTES = 12;
/** A worker polishes its win after its deadline, so that comes this much before the real one. */
const MARGIN = { seconds: 0.25, mostShare: 0.2 };

/** `workerFile` is the built solve-worker.ts. */
export function openSolverPool(workerFile: string): SolverPool {
  const threads = availableParallelism();
  const pool = new Tinypool({
    filename: workerFile,
    minThreads: threads,
    maxThreads: threads,
    resourceLimits: { maxYoungGenerationSizeMb: NURSERY_MEGABYTES },
  });
  const stopwatch = new Stopwatch();
  const stopListening = whenSuspended((isSuspended) => (isSuspended ? stopwatch.stop() : stopwatch.resume()));

  async function solve(level: DealtLevel, request: SolveRequest): Promise<Solution> {
    const { seconds, improvingSeconds, startFrom, onProgress } = request;
    const startedAt = stopwatch.now();
    let best: Winnable | undefined;
    let isLost = false;
    const hear = (solution: Solution | undefined): void => {
      if (solution?.verdict === 'unwinnable') isLost = true;
      if (solution?.verdict === 'winnable' && (!best || isBetter(solution, best))) best = solution;
      onProgress(best, (stopwatch.now() - startedAt) / 1000);
    };

    const onEveryCore = async (deadline: number, options: SolveTask['options']): Promise<void> => {
      const stop = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
      const searches = Array.from({ length: threads }, async (_, core) => {
        const { port1: progress, port2: reports } = new MessageChannel();
        reports.on('message', hear);
        const own = { ...options, seed: `core ${core}`, skipProofs: core > 0 };
        const task: SolveTask = { level, options: own, deadline, stopwatch: stopwatch.memory, stop, progress };
        try {
          hear(await pool.run(task, { name: 'solveTask', transferList: [progress] }));
        } finally {
          reports.close();
          if (options.stopAtFirstWin) Atomics.store(stop, 0, 1);
        }
      });
      await Promise.all(searches);
    };

    const deadline = startedAt + (seconds - Math.min(MARGIN.seconds, seconds * MARGIN.mostShare)) * 1000;
    await onEveryCore(deadline, { stopAtFirstWin: true, startFrom });
    if (best && stopwatch.now() < deadline) {
      await onEveryCore(Math.min(deadline, stopwatch.now() + improvingSeconds * 1000), { startFrom: best.moves });
    }
    return best ?? { verdict: isLost ? 'unwinnable' : 'unknown' };
  }

  const timed = (level: DealtLevel, seconds: number): TimedTask => ({
    level,
    deadline: stopwatch.now() + seconds * 1000,
    stopwatch: stopwatch.memory,
  });

  return {
    solve,
    async survey(level, seconds) {
      const startedAt = stopwatch.now();
      const survey = await pool.run(timed(level, seconds), { name: 'surveyTask' });
      return { survey, seconds: (stopwatch.now() - startedAt) / 1000 };
    },
    examine: (level, seconds) => pool.run(timed(level, seconds), { name: 'examineTask' }),
    close: () => pool.destroy().finally(stopListening),
  };
}

function isBetter(a: Winnable, b: Winnable): boolean {
  const figures = (win: Winnable): Winnable & { actions: number } => ({
    ...win,
    actions: win.moves.filter((move) => move !== 'skip').length,
  });
  return compareWins(figures(a), figures(b)) < 0;
}
