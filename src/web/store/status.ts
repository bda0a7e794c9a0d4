import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { StoreProblem } from '../../app/store.ts';

export type KeepingStatus =
  | { readonly kind: 'kept' }
  /** The server isn't answering. Games go on, and their moves wait for it. */
  | { readonly kind: 'away'; readonly hasWaiting: boolean }
  /** The browser refuses storage, or the store has failed. */
  | { readonly kind: 'not-kept'; readonly problem: StoreProblem };

const isAway = signal(false);
const hasWaiting = signal(false);
const trouble = signal<StoreProblem>();

export const keepingStatus: ReadonlySignal<KeepingStatus> = computed(() => {
  if (isAway.value) return { kind: 'away', hasWaiting: hasWaiting.value };
  return trouble.value ? { kind: 'not-kept', problem: trouble.value } : { kind: 'kept' };
});

export function noteQueue(waiting: number, away: boolean): void {
  hasWaiting.value = waiting > 0;
  isAway.value = away;
}

export function noteTrouble(problem: StoreProblem): void {
  // An absent server is told of as such, and only for as long as it is absent.
  if (!('fault' in problem && problem.fault === 'unreachable')) trouble.value ??= problem;
}
