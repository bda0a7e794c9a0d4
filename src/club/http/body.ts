import type { IncomingMessage } from 'node:http';
import { SIZES } from '../../app/club/limits.ts';
import { hasMoreValuesThan } from '../../core/json.ts';
import { badRequest, checkSize, Refused, tooLarge } from '../refusals.ts';

type BodyLimit = 'request-bytes' | 'upload-bytes';

/** No input has more than a few fields, and megabytes of brackets would take gigabytes once parsed. */
const MOST_VALUES = 100;

/** An empty body is an empty object. */
export async function readJsonBody(request: IncomingMessage, limit: BodyLimit): Promise<object> {
  checkSize(limit, Number(request.headers['content-length'] ?? 0));
  const text = await readText(request, limit);
  if (text === '') return {};
  if (hasMoreValuesThan(text, MOST_VALUES)) throw badRequest('', `A body holds at most ${MOST_VALUES} values`);
  try {
    const body: unknown = JSON.parse(text);
    if (body instanceof Object && !Array.isArray(body)) return body;
  } catch {
    // It gets the same answer as any other body that is no object.
  }
  throw badRequest('', 'The body must be a JSON object');
}

/** From Node's own stream: making a web Request of it would cost more than all the rest of a throw. */
function readText(request: IncomingMessage, limit: BodyLimit): Promise<string> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const onClose = (): void => reject(badRequest('', 'The body was cut short'));
    const onData = (chunk: Buffer): void => {
      size += chunk.length;
      if (size <= SIZES[limit]) return void chunks.push(chunk);
      request.off('data', onData);
      reject(tooLarge(limit));
    };
    if (request.destroyed) return onClose();
    request.on('data', onData).on('close', onClose);
    request.on('end', () => {
      request.off('close', onClose);
      resolve(Buffer.concat(chunks).toString());
    });
  });
}

const UPLOADS = { bytes: 10 * SIZES['upload-bytes'], forOnePerson: 3 };

/** Bounds the memory of the uploads that are being read or waiting for their replay. */
export class Uploads {
  readonly #byPerson = new Map<string, number>();
  #bytes = 0;

  async admit<T>(request: IncomingMessage, person: string, work: () => Promise<T>): Promise<T> {
    const bytes = Number(request.headers['content-length'] ?? SIZES['upload-bytes']);
    checkSize('upload-bytes', bytes);
    const own = this.#byPerson.get(person) ?? 0;
    // A small one is always let in, so that a few members with large ones can't shut out the rest.
    const isFull = bytes > SIZES['request-bytes'] && this.#bytes + bytes > UPLOADS.bytes;
    if (isFull || own >= UPLOADS.forOnePerson) throw new Refused({ code: 'club-busy' });
    this.#count(person, 1, bytes);
    try {
      return await work();
    } finally {
      this.#count(person, -1, -bytes);
    }
  }

  #count(person: string, uploads: number, bytes: number): void {
    this.#bytes += bytes;
    const own = (this.#byPerson.get(person) ?? 0) + uploads;
    if (own > 0) this.#byPerson.set(person, own);
    else this.#byPerson.delete(person);
  }
}
