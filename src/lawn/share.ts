import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { deflateSync, Inflate } from 'fflate';
import * as v from 'valibot';
import { fail, ok, type Result } from '../core/result.ts';
import { readJson } from '../core/schemas.ts';
import { ChallengeSchema, CreditSchema } from './credit.ts';
import type { HistoryView } from './history.ts';
import { formatAction, History } from './history.ts';
import { dealLevel } from './level/deal.ts';
import { formatVersionOf, LEVEL_LIMITS, type Level } from './level/level.ts';
import { parseLevel } from './level/parse.ts';
import { writeLevel } from './level/write.ts';
import { type Sighting, sightCodes } from './share-link.ts';

/** Version 2 may say whose its game is, or give a score to beat in place of a game. */
const SenderSchema = v.partial(v.object({ credit: CreditSchema, challenge: ChallengeSchema }));

/** A level with its seed, and perhaps a game on it to watch. */
export interface Shared extends Readonly<v.InferOutput<typeof SenderSchema>> {
  readonly level: Level;
  readonly seed: string;
  readonly history?: HistoryView;
}

export interface CodeProblem {
  readonly code: 'bad-code';
  readonly fault: 'not-a-code' | 'damaged' | 'too-big' | 'newer-version';
}

const NEWEST_VERSION = 2;
const CHECK_BYTES = 3;
const LONGEST_CODE = 1_000_000;
const LONGEST_SENDER = 10_000;
const MOST_BYTES = 2 * LEVEL_LIMITS.bytes;

/** Text that most codes hold, known to both ends so that it needn't be sent. Part of the format: never change it. */
const DICTIONARY = utf8ToBytes(
  ' author="" tip="" par="" sun="" plants="sunflower wallnut hypnoshroom peashooter snowpea potatomine" mowers="0 1 2 3 4">' +
    '<Plant type="" x="" y=""/>;remove ;wait ;place sunflower ;skip;place peashooter \n<LevelInfo name="">' +
    '<WaveInfo><NumZombies></NumZombies><NumZombies></NumZombies></WaveInfo></LevelInfo>' +
    '<Wave><Zombie type="gargantuar" count=""/><Zombie type="newspaper" lane="4" turn="1"/>' +
    '<Zombie type="football" lane="3" turn="1"/><Zombie type="bucket" lane="1" turn="1"/>' +
    '<Zombie type="basic" lane="2" turn="1"/></Wave></WaveInfo></LevelInfo>',
);

export function makeCode({ level, seed, history, credit, challenge }: Shared): string {
  const moves = history?.actions.slice(0, history.position).map(formatAction) ?? [];
  const xml = writeLevel(level).replace(/^<\?xml.*|\n */g, '');
  const sender = credit || challenge ? [JSON.stringify({ credit, challenge })] : [];
  const body = deflateSync(utf8ToBytes([JSON.stringify(seed), moves.join(';'), xml, ...sender].join('\n')), {
    level: 9,
    dictionary: DICTIONARY,
  });
  return `rpz${sender.length > 0 ? 2 : formatVersionOf(level)}-${toBase64Url(concatBytes(checkOf(body), body))}`;
}

function refuse(fault: CodeProblem['fault']): Result<never, CodeProblem> {
  return fail({ code: 'bad-code', fault });
}

/** Reads the first whole code in a message: alone or in a link, and however a chat or mail has wrapped it. */
export function parseCode(message: string): Result<Shared, CodeProblem> {
  if (message.length > LONGEST_CODE) return refuse('too-big');
  let read: Result<Shared, CodeProblem> = refuse('not-a-code');
  for (const sighting of sightCodes(message)) {
    read = readSighting(sighting);
    if (read.ok || read.error.fault === 'too-big') break;
  }
  return read;
}

function readSighting({ version, letters }: Sighting): Result<Shared, CodeProblem> {
  if (version > NEWEST_VERSION) return refuse('newer-version');
  for (const body of checkedBodies(fromBase64Url(letters))) {
    const read = readBody(body);
    if (read.ok || read.error.fault === 'too-big') return read;
  }
  return refuse('damaged');
}

/** The bytes after the checksum, up to each place where they agree with it. Words may follow a code without a gap. */
function* checkedBodies(bytes: Uint8Array): Generator<Uint8Array> {
  const rest = bytes.subarray(CHECK_BYTES);
  const agrees = (hash: Uint8Array): boolean =>
    hash.subarray(0, CHECK_BYTES).every((byte, index) => byte === bytes[index]);
  if (agrees(sha256(rest))) yield rest;
  const soFar = sha256.create();
  for (let end = 1; end < rest.length; end++) {
    const hash = soFar.update(rest.subarray(end - 1, end)).clone();
    if (agrees(hash.digest())) yield rest.subarray(0, end);
  }
}

function readBody(body: Uint8Array): Result<Shared, CodeProblem> {
  const payload = unpack(body);
  if (!payload.ok) return payload;
  const [quotedSeed = '', moves = '', xml = '', about = '{}'] = payload.value.split('\n', 4);
  const seed = readJson(v.string(), quotedSeed.startsWith('"') ? quotedSeed : '');
  const level = parseLevel(xml);
  const sender = about.length <= LONGEST_SENDER ? readJson(SenderSchema, about) : undefined;
  if (seed === undefined || !level.ok || !sender) return refuse('damaged');
  const shared = { level: level.value, seed, ...sender };
  if (moves === '') return ok(shared);

  const history = History.replay(dealLevel(level.value, seed), moves.split(';', LEVEL_LIMITS.par.max + 1));
  return history.ok ? ok({ ...shared, history: history.value }) : refuse('damaged');
}

/** Deflate packs at most about 1,000 to 1, so a slice of this size can't overshoot the limit by much. */
const SLICE_BYTES = 1024;

function unpack(body: Uint8Array): Result<string, CodeProblem> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    const inflate = new Inflate({ dictionary: DICTIONARY }, (chunk) => {
      size += chunk.length;
      chunks.push(chunk);
    });
    for (let start = 0; start < body.length; start += SLICE_BYTES) {
      inflate.push(body.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= body.length);
      if (size > MOST_BYTES) return refuse('too-big');
    }
  } catch {
    return refuse('damaged');
  }
  return ok(new TextDecoder().decode(concatBytes(...chunks)));
}

function checkOf(body: Uint8Array): Uint8Array {
  return sha256(body).subarray(0, CHECK_BYTES);
}

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(letters: string): Uint8Array {
  // One letter left over is less than a byte.
  const whole = letters.length % 4 === 1 ? letters.slice(0, -1) : letters;
  return Uint8Array.from(atob(whole.replaceAll('-', '+').replaceAll('_', '/')), (sign) => sign.charCodeAt(0));
}
