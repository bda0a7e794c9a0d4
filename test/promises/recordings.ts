// Asks again what a release was asked, and compares the answers. test/fixtures/README.md describes the recordings.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import { jsonLines } from '../support/lines.ts';

export const released = (path) => resolve('test/fixtures/v1/7e12125', path);
export const recording = (name) => JSON.parse(readFileSync(released(`answers/${name}.json`), 'utf8'));

const kindOf = (value) => (Array.isArray(value) ? 'array' : value === null ? 'null' : typeof value);

const MARKS = {
  $any: kindOf,
  $sha256: (actual) => createHash('sha256').update(String(actual)).digest('hex').slice(0, 16),
  $json: (actual, promised) => (typeof actual === 'string' ? promisedPart(JSON.parse(actual), promised) : actual),
  $includes: (actual, promised) =>
    promised.filter((item) => actual?.some((own) => isDeepStrictEqual(promisedPart(own, item), item))),
};

/** An answer in the form of its recording, without the fields that have been added since. */
export function promisedPart(actual, promised) {
  if (kindOf(promised) === 'array' && kindOf(actual) === 'array') {
    return actual.map((item, index) => promisedPart(item, promised[index]));
  }
  if (kindOf(promised) !== 'object') return actual;
  const keys = Object.keys(promised);
  const [mark] = keys;
  if (Object.hasOwn(MARKS, mark)) return { [mark]: MARKS[mark](actual, promised[mark]) };
  if (kindOf(actual) !== 'object') return actual;
  return Object.fromEntries(keys.map((key) => [key, promisedPart(actual[key], promised[key])]));
}

export function expectAsPromised(actual, promised, question?) {
  expect(promisedPart(actual, promised), question).toEqual(promised);
}

async function ask({ rpz, lines, post, body, write, text }, pc, url) {
  if (write) return { written: pc.write(write, text) };
  if (rpz) {
    const { status, stdout } = await pc.rpz([...rpz, '--json'], lines);
    const printed = jsonLines(stdout);
    return { status, printed, last: printed.at(-1) };
  }
  const headers = { 'Content-Type': 'application/json' };
  const response = await fetch(`${url}api/v1/${post}`, { method: 'POST', headers, body: JSON.stringify(body) });
  return { status: response.status, reply: await response.json() };
}

/** Takes the steps in order, on a `computer()` and the server at `url`. */
export async function replay(steps, pc, url?) {
  expect(steps).not.toHaveLength(0);
  for (const { answer, ...question } of steps) {
    expectAsPromised(await ask(question, pc, url), answer, JSON.stringify(question).slice(0, 300));
  }
}
