// Finished work, each piece in a file that is named after everything that its result depends on.
import { createHash } from 'node:crypto';
import { closeSync, mkdirSync, openSync, readFileSync, readSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import * as v from 'valibot';
import { version } from '../../../package.json';
import { readJson } from '../../core/schemas.ts';
import type { Bot, BotSource } from '../../rps/arena/tournament.ts';
import { ifPresent, onFile, writeFileWhole } from '../files.ts';
import { readCommand } from './finding/command.ts';
import { filesOf, partsBeside } from './finding/programs.ts';
import type { Report } from './messages.ts';
import { canAccess, isWithin, realPathOf, statsOf } from './paths.ts';

const SETTINGS_FILE = 'arena.json';

export function keptSeed(folder: string): string | undefined {
  const file = join(folder, SETTINGS_FILE);
  return readJson(v.object({ seed: v.string() }), ifPresent(file, () => readFileSync(file, 'utf8')) ?? '')?.seed;
}

export class Keep {
  /** The first failure to write. */
  error: unknown;
  readonly #folder: string;
  readonly #settings: object;
  readonly #fingerprints: ReadonlyMap<string, string>;

  /** `ours` are folders that the run itself writes to, which are no part of a bot. */
  constructor(folder: string, settings: object, bots: readonly Bot[], ours: readonly string[]) {
    this.#folder = join(folder, 'results');
    this.#settings = { version, ...settings };
    onFile('write-failed', folder, () => mkdirSync(this.#folder, { recursive: true }));
    writeFileWhole(join(folder, SETTINGS_FILE), `${JSON.stringify(this.#settings, null, 2)}\n`);
    const isOurs = (file: string): boolean => ours.some((it) => isWithin(realPathOf(file), realPathOf(it)));
    this.#fingerprints = new Map(bots.map(({ name, source }) => [name, fingerprintOf(source, isOurs)]));
  }

  /** A damaged file is as good as none. */
  recall<Outcome>(bots: readonly Bot[], what: unknown): Report<Outcome>[] | undefined {
    const file = this.#fileFor(bots, what);
    const [checksum, json = ''] = ifPresent(file, () => readFileSync(file, 'utf8').split('\n')) ?? [];
    return checksum === hashOf(json) ? JSON.parse(json) : undefined;
  }

  put(bots: readonly Bot[], what: unknown, reports: readonly Report<unknown>[]): void {
    const json = JSON.stringify(reports);
    try {
      if (!this.error) writeFileWhole(this.#fileFor(bots, what), `${hashOf(json)}\n${json}\n`);
    } catch (error) {
      this.error = error;
    }
  }

  #fileFor(bots: readonly Bot[], what: unknown): string {
    const players = bots.map(({ name }) => [name, this.#fingerprints.get(name)]);
    return join(this.#folder, hashOf(JSON.stringify([this.#settings, players, what])).slice(0, 32));
  }
}

function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** By what its files hold, and not by where they are or when they were saved. */
function fingerprintOf(source: BotSource, isOurs: (file: string) => boolean): string {
  const contents = (files: readonly string[], base: string): string[][] =>
    files.map((file) => [relative(base, file), hashOfFile(file)]);
  const inside = (folder: string): string[] => filesOf(folder).filter((file) => !isOurs(file));
  if (source.kind === 'command') {
    const files = readCommand(source.command).files.flatMap((path) => (statsOf(path)?.isFile() ? path : inside(path)));
    return JSON.stringify([source, contents(files, process.cwd())]);
  }
  if (source.kind !== 'file') return JSON.stringify(source);
  const { path, folder } = source;
  const parts = !folder ? partsBeside(path) : inside(folder.path);
  return JSON.stringify(contents([path, ...parts], folder?.path ?? dirname(path)));
}

function hashOfFile(file: string): string {
  if (!canAccess(file)) return '';
  const [hash, buffer, descriptor] = [createHash('sha256'), Buffer.allocUnsafe(1 << 16), openSync(file, 'r')];
  try {
    for (let size = readSync(descriptor, buffer); size > 0; size = readSync(descriptor, buffer)) {
      hash.update(buffer.subarray(0, size));
    }
    return hash.digest('hex');
  } finally {
    closeSync(descriptor);
  }
}
