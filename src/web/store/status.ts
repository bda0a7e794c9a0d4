import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { StoreProblem } from '../../app/store.ts';
import { isUnreachable } from './calls.ts';
import { readStoreAgain } from './version.ts';

export type KeepingStatus =
  | { readonly kind: 'kept' }
  /** The store isn't answering. Games go on, and their moves wait for it. */
  | { readonly kind: 'away'; readonly hasWaiting: boolean }
  /** The browser refuses storage, or the store has failed. */
  | { readonly kind: 'not-kept'; readonly problem: StoreProblem };

const isAway = signal(false);
const hasWaiting = signal(false);
const refusal = signal<StoreProblem>();
const trouble = signal<StoreProblem>();

export const keepingStatus: ReadonlySignal<KeepingStatus> = computed(() => {
  if (isAway.value) return { kind: 'away', hasWaiting: hasWaiting.value };
  const problem = refusal.value ?? trouble.value;
  return problem ? { kind: 'not-kept', problem } : { kind: 'kept' };
});

/** Whatever the store takes is then only in memory, and goes with the page. */
export const isStorageRefused = computed(() => refusal.value !== undefined);

export function noteQueue(waiting: number, away: boolean): void {
  hasWaiting.value = waiting > 0;
  const isBack = isAway.peek() && !away;
  isAway.value = away;
  if (isBack) readStoreAgain();
}

/** The browser gives no storage at all, for as long as this page lasts. */
export function noteRefusal(problem: StoreProblem): void {
  refusal.value = problem;
}

/** A game has been written, so a disk that was full or busy no longer is. */
export function noteRecovery(): void {
  if (trouble.peek()) readStoreAgain();
  trouble.value = undefined;
}

export function noteTrouble(problem: StoreProblem): void {
  // An absent store is told of as such, and only for as long as it is absent.
  if (!isUnreachable(problem)) trouble.value ??= problem;
}
