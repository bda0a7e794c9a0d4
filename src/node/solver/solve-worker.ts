import type { MessagePort } from 'node:worker_threads';
import type { DealtLevel } from '../../lawn/level/level.ts';
import type { Limits } from '../../lawn/solver/budget.ts';
import { type Survey, surveyLines } from '../../lawn/solver/census.ts';
import { type Solution, type SolveOptions, solve } from '../../lawn/solver/solve.ts';
import { startOf } from '../../lawn/state.ts';
import { type Examination, examineTactic } from '../../lawn/tactics/soundness.ts';
import { Stopwatch } from './stopwatch.ts';

export interface SolveTask {
  readonly level: DealtLevel;
  readonly options: Pick<SolveOptions, 'seed' | 'stopAtFirstWin' | 'startFrom' | 'skipProofs'>;
  /** By the pool's stopwatch, so that the time that a worker takes to start is counted too. */
  readonly deadline: number;
  readonly stopwatch: Stopwatch['memory'];
  /** Shared memory, since a busy worker reads no messages. Not 0 means stop. */
  readonly stop: Int32Array;
  /** Is sent the best win so far, or nothing. */
  readonly progress: MessagePort;
}

export function solveTask(task: SolveTask): Solution {
  const { level, options, stop, progress } = task;
  const signal = {
    get aborted(): boolean {
      return Atomics.load(stop, 0) !== 0;
    },
  };
  return solve(startOf(level), {
    ...options,
    ...limitsOf(task),
    signal,
    onProgress: ({ best }) => progress.postMessage(best),
  });
}

export type TimedTask = Pick<SolveTask, 'level' | 'deadline' | 'stopwatch'>;

export function surveyTask(task: TimedTask): Survey | undefined {
  return surveyLines(startOf(task.level), limitsOf(task));
}

export function examineTask(task: TimedTask): Examination | undefined {
  return examineTactic(task.level, limitsOf(task));
}

function limitsOf({ deadline, stopwatch }: TimedTask): Limits {
  const clock = new Stopwatch(stopwatch).now;
  return { seconds: Math.max(0, deadline - clock()) / 1000, clock };
}
