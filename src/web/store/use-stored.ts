import { type Keeping, orProblem, type StoreProblem } from '../../app/store.ts';
import type { Result } from '../../core/result.ts';
import { useLoaded } from '../ui/use-loaded.ts';
import { insisting } from './open.ts';
import { storeVersion } from './version.ts';

/** What was read, or why it couldn't be; nothing until the first answer. */
type Stored<T> = Result<T, StoreProblem> | undefined;

/** For what a screen shows of the store. It is read again when an input changes, or the store may have. */
export function useStored<T>(read: (keeping: Keeping) => Promise<T>, inputs: readonly unknown[]): Stored<T> {
  return useLoaded(() => orProblem(() => read(insisting)), [...inputs, storeVersion.value]);
}
