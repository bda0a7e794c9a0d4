// Games are replayed in other threads, with limits on time and memory, so that none holds up a duel.
import { availableParallelism } from 'node:os';
import { Tinypool } from 'tinypool';
import type { BoardKind } from '../../app/club/boards.ts';
import { SIZES } from '../../app/club/limits.ts';
import type { Refusal } from '../../app/club/problems.ts';
import type { Result } from '../../core/result.ts';
import { tooLarge } from '../refusals.ts';

export interface Case {
  readonly level:
    | { readonly kind: Exclude<BoardKind, 'club'>; readonly id: string }
    | { readonly kind: 'club' | 'submitted'; readonly xml: string };
  readonly fingerprint?: string | undefined;
  readonly moves: string;
}

export interface Finding {
  readonly won: boolean;
  readonly turns: number;
  readonly mowersUsed: number;
  /** A submitted level, with every lane drawn and nothing but what the game reads. */
  readonly level?: { readonly name: string; readonly xml: string };
}

export interface Judge {
  /** `onTime` is told how many seconds the replay took, however it ended. */
  hear(game: Case, onTime: (seconds: number) => void): Promise<Result<Finding, Refusal>>;
  close(): Promise<void>;
}

const MOST_THREADS = 4;
const HEAP_MEGABYTES = 256;
const IDLE_MILLISECONDS = 60_000;

/** `workerFile` is the built replay-worker.ts. */
export function openJudge(workerFile: string, seconds: number = SIZES['replay-seconds']): Judge {
  // One core is left to the duels.
  const threads = Math.max(1, Math.min(MOST_THREADS, availableParallelism() - 1));
  const pool = new Tinypool({
    filename: workerFile,
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: IDLE_MILLISECONDS,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
  });
  // The pool's own queue would count a game's wait against its time.
  const waiting: (() => void)[] = [];
  let free = threads;

  return {
    async hear(game, onTime) {
      if (free > 0) free--;
      else await new Promise<void>((resolve) => waiting.push(resolve));
      const startedAt = performance.now();
      const signal = AbortSignal.timeout(seconds * 1000);
      try {
        return await pool.run(game, { signal });
      } catch (error) {
        const isTooCostly = signal.aborted || (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY';
        throw isTooCostly ? tooLarge('replay-seconds') : error;
      } finally {
        onTime((performance.now() - startedAt) / 1000);
        const next = waiting.shift();
        if (next) next();
        else free++;
      }
    },
    close: () => pool.destroy(),
  };
}
