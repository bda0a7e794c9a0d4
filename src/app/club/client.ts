import * as v from 'valibot';
import { randomHex } from '../../core/ids.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { readJson } from '../../core/schemas.ts';
import type { Page } from './fields.ts';
import { SIZES } from './limits.ts';
import { type ClubProblem, isTemporary, type Refusal, STATUS_OF } from './problems.ts';
import {
  type AnswerOf,
  API_PATH,
  type InputOf,
  pathFieldsOf,
  ROUTE_NAMES,
  ROUTES,
  type Route,
  type RouteName,
} from './routes.ts';

export interface ClubAddress {
  /** With its last slash. */
  readonly url: string;
  readonly key?: string | undefined;
}

export interface CallOptions {
  /** For how many milliseconds a request is repeated while the club is away or busy. */
  readonly patience?: number;
  /** Ends the request and its repeats, as if the club were away. */
  readonly signal?: AbortSignal;
  /** Told before each repeat. */
  readonly onRetry?: (problem: ClubProblem) => void;
}

export type Answer<T> = Promise<Result<T, ClubProblem>>;

/** A method for each route. */
export type ClubClient = ClubAddress & {
  readonly [Name in RouteName]: Record<never, never> extends InputOf<Name>
    ? (input?: InputOf<Name>, options?: CallOptions) => Answer<AnswerOf<Name>>
    : (input: InputOf<Name>, options?: CallOptions) => Answer<AnswerOf<Name>>;
};

const USUAL_PATIENCE = 5_000;
/** A request that is unanswered for this long is given up. An upload waits for its replay. */
const SILENCE = { usual: 10_000, upload: 90_000 };
const PAUSE = { first: 100, longest: 2_000 };

/** Keep it before using it: the answer to `join` may be lost, though the club has taken the key. */
export function newKey(): string {
  return randomHex(32);
}

export function clubClient(address: ClubAddress, usual: CallOptions = {}): ClubClient {
  const methods = ROUTE_NAMES.map((name) => [
    name,
    (input: Input = {}, options?: CallOptions) => call(address, ROUTES[name], input, { ...usual, ...options }),
  ]);
  return { url: address.url, key: address.key, ...Object.fromEntries(methods) };
}

/** The rows of a list's pages, up to the page that makes them `most`. */
export async function allRows<Row>(read: (after?: string) => Answer<Page<Row>>, most = Infinity): Answer<Row[]> {
  const rows: Row[] = [];
  let after: string | undefined;
  do {
    const page = await read(after);
    if (!page.ok) return page;
    rows.push(...page.value.rows);
    after = page.value.next ?? undefined;
  } while (after !== undefined && rows.length < most);
  return ok(rows);
}

/** Longer after each failure, and uneven, so that a class doesn't come back all at once. */
export function pauseAfter(failures: number): number {
  return Math.min(PAUSE.longest, PAUSE.first * 2 ** failures) * (0.5 + Math.random() / 2);
}

type Input = Readonly<Record<string, unknown>>;

async function call(address: ClubAddress, route: Route, input: Input, options: CallOptions): Answer<unknown> {
  const { patience = USUAL_PATIENCE, signal, onRetry } = options;
  const giveUpAt = Date.now() + patience;
  for (let failures = 0; ; failures++) {
    const answer = await send(address, route, input, signal);
    if (answer.ok || !isTemporary(answer.error) || answer.error.code === 'not-a-club') return answer;
    const pause = pauseAfter(failures) + (answer.error.code === 'too-often' ? answer.error.retryAfter * 1000 : 0);
    if (signal?.aborted || Date.now() + pause > giveUpAt) return answer;
    onRetry?.(answer.error);
    await wait(pause, signal);
  }
}

function wait(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', wake);
      resolve();
    };
    const timer = setTimeout(wake, milliseconds);
    signal?.addEventListener('abort', wake);
  });
}

export const RefusalSchema = v.object({ error: v.looseObject({ code: v.picklist(Object.keys(STATUS_OF)) }) });

async function send({ url, key }: ClubAddress, route: Route, input: Input, signal?: AbortSignal): Answer<unknown> {
  const { path, body } = requestOf(route, input);
  // The club may hang up on it before its refusal has been read, which would look like being away.
  const limit = route.isUpload ? 'upload-bytes' : 'request-bytes';
  if (new Blob([body ?? '']).size > SIZES[limit]) return fail({ code: 'too-large', limit, most: SIZES[limit] });
  const silence = AbortSignal.timeout(route.isUpload || route.type ? SILENCE.upload : SILENCE.usual);
  try {
    const response = await fetch(`${url}${API_PATH}${path}`, {
      method: route.method,
      headers: { ...(key && { Authorization: `Bearer ${key}` }), ...(body && { 'Content-Type': 'application/json' }) },
      body,
      signal: signal ? AbortSignal.any([signal, silence]) : silence,
    });
    // `text()` would drop the mark by which a spreadsheet knows UTF-8.
    const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(await response.arrayBuffer());
    if (response.ok) {
      const value = route.type ? text : readJson(route.answer, text);
      return value === undefined ? fail({ code: 'not-a-club', url }) : ok(value);
    }
    const refusal = readJson(RefusalSchema, text);
    // A proxy answers in words of its own for a club that is down.
    return fail(
      refusal ? (refusal.error as Refusal) : { code: response.status >= 500 ? 'club-away' : 'not-a-club', url },
    );
  } catch {
    return fail({ code: 'club-away', url });
  }
}

function requestOf(route: Route, input: Input): { path: string; body?: string } {
  const inPath = pathFieldsOf(route);
  const path = route.path.replace(/:(\w+)/g, (_, field: string) => encodeURIComponent(String(input[field])));
  const rest = Object.entries(input).filter(([field, value]) => value !== undefined && !inPath.includes(field));
  if (rest.length === 0) return { path };
  return route.method === 'GET'
    ? { path: `${path}?${new URLSearchParams(rest as [string, string][])}` }
    : { path, body: JSON.stringify(Object.fromEntries(rest)) };
}
