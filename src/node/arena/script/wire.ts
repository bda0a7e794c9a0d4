// The arena's pipes, used directly: a stream would cost more than most bots' moves.
import { readSync, writeSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import type { Notice } from '../notices.ts';

export function answer(line: string): void {
  writeSync(1, `${line}\n`);
}

export function notify(notice: Notice): void {
  answer(`\0${JSON.stringify(notice)}`);
}

export function* lines(): Generator<string> {
  const buffer = Buffer.allocUnsafe(1 << 16);
  const decoder = new StringDecoder();
  let partLine = '';
  for (let size = readSync(0, buffer); size > 0; size = readSync(0, buffer)) {
    const parts = (partLine + decoder.write(buffer.subarray(0, size))).split('\n');
    partLine = parts.pop() ?? '';
    yield* parts;
  }
}
