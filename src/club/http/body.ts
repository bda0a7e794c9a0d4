import type { IncomingMessage } from 'node:http';
import * as v from 'valibot';
import { SIZES } from '../../app/club/limits.ts';
import { readJson } from '../../core/schemas.ts';
import { hasMoreValuesThan } from '../../core/sizes.ts';
import { badRequest, checkSize, tooLarge } from '../refusals.ts';

type BodyLimit = 'request-bytes' | 'upload-bytes';

/** No input has more than a few fields, and megabytes of brackets would take gigabytes once parsed. */
const MOST_VALUES = 100;

/** The most that a body can turn out to be. */
export function declaredBytes(request: IncomingMessage, limit: BodyLimit): number {
  const bytes = Number(request.headers['content-length'] ?? SIZES[limit]);
  checkSize(limit, bytes);
  return bytes;
}

/** An empty body is an empty object. */
export async function readJsonBody(request: IncomingMessage, limit: BodyLimit): Promise<object> {
  declaredBytes(request, limit);
  const text = await readText(request, limit);
  if (text === '') return {};
  if (hasMoreValuesThan(text, MOST_VALUES)) throw badRequest('', `A body holds at most ${MOST_VALUES} values`);
  const body = readJson(v.unknown(), text);
  if (body instanceof Object && !Array.isArray(body)) return body;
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
