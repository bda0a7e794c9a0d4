// For a server: bots that are known only by their source, and so always play in the sandbox.
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { SandboxProblem } from '../../app/bots/host.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { type Standings, standingsOf } from '../../rps/arena/standings.ts';
import { type Bot, LADDER, type Settings } from '../../rps/arena/tournament.ts';
import { removeFolder } from '../files.ts';
import type { Language } from './finding/programs.ts';
import { openArena } from './host.ts';

export interface Submission {
  readonly language: Language;
  readonly source: string;
}

export interface Trial {
  /** Its one bot is named `bot`, and an opponent `rival`. */
  readonly standings: Standings;
  /** What each printed, if that was asked for. */
  readonly logs: { readonly bot: string; readonly rival: string };
}

export interface TrialOptions {
  readonly settings: Settings;
  /** It makes the matches several times slower. */
  readonly wantsLogs?: boolean;
  readonly signal?: AbortSignal;
}

const FILE_NAMES: Readonly<Record<Language, string>> = { python: 'bot.py', javascript: 'bot.js', java: 'Bot.java' };
const LONGEST_LOG = 20_000;

/** Plays on one core, in other processes. `builtFolder` holds the worker and the harnesses. */
export async function playSubmission(
  builtFolder: string,
  submission: Submission,
  against: Submission | 'ladder',
  { settings, wantsLogs, signal }: TrialOptions,
): Promise<Result<Trial, SandboxProblem>> {
  const host = openArena(builtFolder);
  const problem = await host.sandboxProblem();
  if (problem) return fail(problem);

  const folder = mkdtempSync(join(tmpdir(), 'rpz-submission-'));
  const asBot = (name: string, { language, source }: Submission): Bot => {
    const path = join(folder, name, FILE_NAMES[language]);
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
    const { results } = await host.run(tournament, { jobs: 1, isSandboxed: true, signal, ...(wantsLogs && { onLog }) });
    return ok({ standings: standingsOf(tournament, results), logs });
  } finally {
    removeFolder(folder);
  }
}
