// A store's operations as data, so that they can wait in a queue, be written down and cross the network.
import { OPERATIONS } from '../../app/operations.ts';
import type { Store, StoreProblem } from '../../app/store.ts';

export type Call = {
  [Operation in keyof Store]: { readonly operation: Operation; readonly args: Parameters<Store[Operation]> };
}[keyof Store];

/** Carries a call out, and gives its answer. */
export type Send = (call: Call) => Promise<unknown>;

export function isWrite({ operation }: Call): boolean {
  return OPERATIONS[operation].kind === 'write';
}

export function isUnreachable(problem: StoreProblem): boolean {
  return 'fault' in problem && problem.fault === 'unreachable';
}

export function storeOver(send: Send): Store {
  const methods = Object.keys(OPERATIONS).map((operation) => [
    operation,
    (...args: unknown[]) => send({ operation, args } as Call),
  ]);
  return Object.fromEntries(methods);
}

export function callOn(store: Store, { operation, args }: Call): Promise<unknown> {
  return Reflect.apply(store[operation], store, args);
}
