// For a server: bots that are known only by their source, and so always play in the sandbox.
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { SandboxProblem } from '../../app/bots/host.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { type Standings, standingsOf } from '../../rps/arena/standings.ts';
import { type Bot, LADDER, type Settings } from '../../rps/arena/tournament.ts';
import { removeFolder } from '../files.ts';
import { openArena } from './host.ts';

export interface BotFile {
  /** Its name, whose ending tells its language. Only its safe characters are used. */
  readonly file: string;
  readonly source: string;
}

export interface Trial {
  /** Its one bot is named `bot`, and an opponent `rival`. */
  readonly standings: Standings;
  /** The beginning of what each printed. After a bot's first match, the prints of ten are shuffled together. */
  readonly logs: { readonly bot: string; readonly rival: string };
}

export interface TrialOptions {
  readonly settings: Settings;
  readonly signal?: AbortSignal;
}

const LONGEST_NAME = 100;
const LONGEST_LOG = 20_000;

/** Plays on one core, in other processes. `builtFolder` holds the worker and the harnesses. */
export async function playSubmission(
  builtFolder: string,
  submission: BotFile,
  against: BotFile | 'ladder',
  { settings, signal }: TrialOptions,
): Promise<Result<Trial, SandboxProblem>> {
  const host = openArena(builtFolder);
  const problem = await host.sandboxProblem();
  if (problem) return fail(problem);

  const folder = mkdtempSync(join(tmpdir(), 'rpz-submission-'));
  const asBot = (name: string, { file, source }: BotFile): Bot => {
    const path = join(folder, name, file.replace(/^\.|[^\w.-]/g, '_').slice(-LONGEST_NAME));
    mkdirSync(join(folder, name));
    writeFileSync(path, source);
    return { name, source: { kind: 'file', path } };
  };
  const logs = { bot: '', rival: '' };
  const onLog = (name: string, text: string): void => {
    const side = name === 'bot' ? name : 'rival';
    logs[side] = (logs[side] + text).slice(0, LONGEST_LOG);
  };
  try {
    const opponents = against === 'ladder' ? LADDER : [asBot('rival', against)];
    const tournament = { entrants: [asBot('bot', submission)], against: opponents, settings };
    const { results } = await host.run(tournament, { jobs: 1, isSandboxed: true, signal, onLog });
    return ok({ standings: standingsOf(tournament, results), logs });
  } finally {
    removeFolder(folder);
  }
}
