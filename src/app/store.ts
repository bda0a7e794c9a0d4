import { fail, ok, type Result } from '../core/result.ts';
import type { OPERATIONS, Operation } from './operations.ts';

/** Where everything is kept: a method for each of the operations. One that can't be done rejects with a StoreError. */
export type Store = { [Name in keyof typeof OPERATIONS]: MethodOf<(typeof OPERATIONS)[Name]> };

type MethodOf<T> = T extends Operation<infer Args, infer Answer> ? (...args: Args) => Promise<Answer> : never;

export type FileFault =
  | 'missing'
  | 'denied'
  | 'full'
  | 'folder'
  | 'not-a-folder'
  | 'busy'
  | 'unreachable'
  | 'name-too-long'
  | 'device'
  | 'no-sqlite'
  | 'other';

export type StoreProblem =
  | {
      readonly code: 'write-failed' | 'read-failed';
      readonly file: string;
      readonly fault: FileFault;
      /** The system's own words, for a fault that has none of ours. */
      readonly detail: string;
    }
  | { readonly code: 'damaged-store' | 'newer-store'; readonly file: string };

export class StoreError extends Error {
  readonly problem: StoreProblem;

  constructor(problem: StoreProblem) {
    super(`${problem.code}: ${problem.file}`);
    this.problem = problem;
  }
}

/** A store, and whom to tell when it fails. A game goes on whatever becomes of its store. */
export interface Keeping {
  readonly store: Store;
  onTrouble(problem: StoreProblem): void;
}

/** What the work gives, or the store's failure in it: a store that fails must not look like one that is empty. */
export async function orProblem<T>(work: () => Promise<T>): Promise<Result<T, StoreProblem>> {
  try {
    return ok(await work());
  } catch (error) {
    if (error instanceof StoreError) return fail(error.problem);
    throw error;
  }
}

/** What the store gives; or, once its failure has been reported, the fallback. */
export async function orElse<T>(keeping: Keeping, fallback: T, use: (store: Store) => Promise<T>): Promise<T> {
  const answer = await orProblem(() => use(keeping.store));
  if (answer.ok) return answer.value;
  keeping.onTrouble(answer.error);
  return fallback;
}
