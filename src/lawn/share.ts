import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { deflateSync, Inflate } from 'fflate';
import * as v from 'valibot';
import { fail, ok, type Result } from '../core/result.ts';
import { readJson } from '../core/schemas.ts';
import { formatAction, History } from './history.ts';
import { dealLevel } from './level/deal.ts';
import { formatVersionOf, LEVEL_LIMITS, type Level } from './level/level.ts';
import { parseLevel } from './level/parse.ts';
import { writeLevel } from './level/write.ts';
import { SHARE_CODE } from './share-link.ts';

/** A level with its seed, and perhaps a game on it to watch. */
export interface Shared {
  readonly level: Level;
  readonly seed: string;
  readonly history?: History;
}

export interface CodeProblem {
  readonly code: 'bad-code';
  readonly fault: 'not-a-code' | 'damaged' | 'too-big' | 'newer-version';
}

const NEWEST_VERSION = 2;
const CHECK_BYTES = 3;
const LONGEST_CODE = 1_000_000;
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

export function makeCode({ level, seed, history }: Shared): string {
  const moves = history?.actions.slice(0, history.position).map(formatAction) ?? [];
  const xml = writeLevel(level).replace(/^<\?xml.*|\n */g, '');
  const body = deflateSync(utf8ToBytes([JSON.stringify(seed), moves.join(';'), xml].join('\n')), {
    level: 9,
    dictionary: DICTIONARY,
  });
  return `rpz${formatVersionOf(level)}-${toBase64Url(concatBytes(checkOf(body), body))}`;
}

/** Reads a code, or a link with one in it. Spaces and line breaks, which mail adds, are ignored. */
export function parseCode(text: string): Result<Shared, CodeProblem> {
  const refuse = (fault: CodeProblem['fault']): Result<never, CodeProblem> => fail({ code: 'bad-code', fault });

  if (text.length > LONGEST_CODE) return refuse('too-big');
  const [, version, letters] = SHARE_CODE.exec(text.replace(/\s/g, '')) ?? [];
  if (letters === undefined) return refuse('not-a-code');
  if (Number(version) > NEWEST_VERSION) return refuse('newer-version');

  const payload = unpack(letters);
  if (!payload.ok) return payload;
  const [quotedSeed = '', moves = '', xml = ''] = payload.value.split('\n', 3);
  const seed = readJson(v.string(), quotedSeed.startsWith('"') ? quotedSeed : '');
  const level = parseLevel(xml);
  if (seed === undefined || !level.ok) return refuse('damaged');
  if (moves === '') return ok({ level: level.value, seed });

  const history = History.replay(dealLevel(level.value, seed), moves.split(';', LEVEL_LIMITS.par.max + 1));
  return history.ok ? ok({ level: level.value, seed, history: history.value }) : refuse('damaged');
}

/** Deflate packs at most about 1,000 to 1, so a slice of this size can't overshoot the limit by much. */
const SLICE_BYTES = 1024;

function unpack(letters: string): Result<string, CodeProblem> {
  const damaged = fail({ code: 'bad-code', fault: 'damaged' });
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    const bytes = fromBase64Url(letters);
    const body = bytes.subarray(CHECK_BYTES);
    if (checkOf(body).some((byte, index) => byte !== bytes[index])) return damaged;

    const inflate = new Inflate({ dictionary: DICTIONARY }, (chunk) => {
      size += chunk.length;
      chunks.push(chunk);
    });
    for (let start = 0; start < body.length; start += SLICE_BYTES) {
      inflate.push(body.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= body.length);
      if (size > MOST_BYTES) return fail({ code: 'bad-code', fault: 'too-big' });
    }
  } catch {
    return damaged;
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
  return Uint8Array.from(atob(letters.replaceAll('-', '+').replaceAll('_', '/')), (sign) => sign.charCodeAt(0));
}
