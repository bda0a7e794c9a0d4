import { type Store, StoreError } from '../app/store.ts';
import { shellWords } from './shell/words.ts';
import { keeping } from './store/open.ts';
import { readStoreAgain } from './store/version.ts';
import { toast } from './ui/notices.tsx';
import { describeProblem } from './words.ts';

/** Does something that the player has asked for. If the store or a file lets it down, they are told there and then. */
export async function attempt(action: (store: Store) => Promise<unknown>): Promise<void> {
  try {
    await action(keeping.store);
  } catch (error) {
    const isStores = error instanceof StoreError;
    toast(isStores ? describeProblem(error.problem) : `${shellWords.value.broken}. ${error}`, 'problem');
  }
}

/** The same, and then the screens read the store again. */
export function changeStore(change: (store: Store) => Promise<unknown>): Promise<void> {
  return attempt(change).then(readStoreAgain);
}
