import { orElse, type Store, type StoreProblem } from '../../app/store.ts';
import { keeping } from '../store/open.ts';
import { toast } from '../ui/notices.tsx';
import { describeProblem } from '../words.ts';

/** Makes a change that the player has asked for. If the store can't, they are told why there and then. */
export function attempt(change: (store: Store) => Promise<void>): Promise<void> {
  const onTrouble = (problem: StoreProblem): void => toast(describeProblem(problem), 'problem');
  return orElse({ store: keeping.store, onTrouble }, undefined, change);
}
