import { StoreError, type StoreProblem } from '../../app/store.ts';
import { type Call, isWrite, type Send } from './calls.ts';

/** A server that is silent for this long counts as away. */
const PATIENCE_MS = 8_000;

type Answer =
  | { readonly ok: true; readonly value?: unknown }
  | { readonly ok: false; readonly error: StoreProblem | { readonly code: 'refused'; readonly message: string } };

/** Sends calls to the routes of `rpz web`, which docs/server.md describes. */
export function sendOverHttp(site: string): Send {
  const failure = (call: Call, fault: 'unreachable' | 'other', detail: string): StoreError =>
    new StoreError({ code: isWrite(call) ? 'write-failed' : 'read-failed', file: new URL(site).host, fault, detail });

  return async (call) => {
    const answer = await post(site, call).catch((error: unknown) => {
      throw failure(call, 'unreachable', String(error));
    });
    if (answer.ok) return answer.value;
    throw answer.error.code === 'refused' ? failure(call, 'other', answer.error.message) : new StoreError(answer.error);
  };
}

async function post(site: string, { operation, args }: Call): Promise<Answer> {
  const response = await fetch(new URL(`api/v1/${operation}`, site), {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(args),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const answer = await response.json();
  // Another program may have taken the port since.
  if (!answer.ok && !answer.error.code) throw new TypeError('The answer is not a store’s.');
  return answer;
}
