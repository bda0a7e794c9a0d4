// Straight to Node's response, for the reason that a body is read from its request.
import type { ServerResponse } from 'node:http';
import { SIZES, SMALL_BYTES } from '../../app/club/limits.ts';
import { type Refusal, STATUS_OF } from '../../app/club/problems.ts';
import type { Route } from '../../app/club/routes.ts';
import { Transfers } from './transfers.ts';

export class Answers {
  readonly #large = new Transfers('large-answers');

  /** A large one may be refused, and is counted until it has gone. */
  async send(response: ServerResponse, person: string, route: Route, value: unknown): Promise<void> {
    if (route.isStreamed) {
      return this.#large.carry(person, SIZES['level-bytes'], () => sendInParts(response, jsonParts(value as object)));
    }
    const text = route.type ? String(value) : JSON.stringify(value);
    const bytes = Buffer.byteLength(text);
    if (bytes <= SMALL_BYTES) return void begin(response, 200, bytes, route.type).end(text);
    await this.#large.carry(person, bytes, async () => {
      await write(begin(response, 200, bytes, route.type), text);
      response.end();
    });
  }
}

export function refuse(response: ServerResponse, error: Refusal): void {
  // Half an answer must not pass for a whole one.
  if (response.headersSent) return void response.destroy();
  if (error.code === 'too-often') response.setHeader('Retry-After', error.retryAfter);
  if (error.code === 'too-many-at-once') response.setHeader('Retry-After', 1);
  if (error.code === 'not-signed-in') response.setHeader('WWW-Authenticate', 'Bearer');
  const text = JSON.stringify({ ok: false, error });
  begin(response, STATUS_OF[error.code], Buffer.byteLength(text)).end(text);
}

function begin(response: ServerResponse, status: number, bytes?: number, type = 'application/json'): ServerResponse {
  return response.writeHead(status, {
    'Content-Type': `${type}; charset=utf-8`,
    ...(bytes !== undefined && { 'Content-Length': bytes }),
    'Cache-Control': 'no-store',
    'X-Content-Type-Options': 'nosniff',
  });
}

async function sendInParts(response: ServerResponse, parts: AsyncIterable<string>): Promise<void> {
  begin(response, 200);
  for await (const part of parts) if (!(await write(response, part))) return;
  response.end();
}

/** Waits until the text has left, and gives whether the client is still there. */
function write(response: ServerResponse, text: string): Promise<boolean> {
  // A response that waits behind another on its connection is never told that this has closed.
  const { socket } = response.req;
  return new Promise((resolve) => {
    const done = (): void => resolve(!socket.off('close', done).destroyed);
    if (socket.destroyed) return done();
    socket.on('close', done);
    // Off the heap, while it waits.
    response.write(Buffer.from(text), done);
  });
}

/** An object's JSON, in which a field that is an async iterable is a list. */
async function* jsonParts(fields: object): AsyncGenerator<string> {
  for (const [index, [name, value]] of Object.entries(fields).entries()) {
    yield `${index === 0 ? '{' : ','}${JSON.stringify(name)}:`;
    if (value?.[Symbol.asyncIterator]) yield* listParts(value);
    else yield JSON.stringify(value);
  }
  yield '}';
}

async function* listParts(rows: AsyncIterable<unknown>): AsyncGenerator<string> {
  let count = 0;
  yield '[';
  for await (const row of rows) yield `${count++ === 0 ? '' : ','}${JSON.stringify(row)}`;
  yield ']';
}
