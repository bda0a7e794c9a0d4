// What every command that runs bots does alike.
import type { ArenaHost, Found, Run, RunOptions, Skipped } from '../../app/bots/host.ts';
import { freshSeed } from '../../core/ids.ts';
import { printable, say } from '../../i18n/format.ts';
import { EXIT, Failure } from '../failure.ts';
import { wrap } from '../layout.ts';
import { bar, progressLine } from '../progress-line.ts';
import type { Terminal } from '../terminal.ts';

export interface CommonOptions {
  readonly seed?: string;
  readonly jobs?: number;
  readonly logs?: string;
  readonly keep?: string;
  readonly sandbox?: boolean;
  readonly report?: string;
  readonly csv?: boolean;
}

/** Before a line that goes on from the one above. */
const INDENT = 2;
const MILLISECONDS_BETWEEN_DRAWINGS = 100;

/** Not by `wrap`'s own indent, which takes every comma for the end of an item in a list. */
export function hanging({ width }: Terminal, text: string, ...notes: readonly string[]): string[] {
  const lines = [text, ...notes].flatMap((part) => wrap(part, 0, width - INDENT));
  return lines.map((line, index) => (index === 0 ? line : ' '.repeat(INDENT) + line));
}

export function findBots(terminal: Terminal, host: ArenaHost, typed: readonly string[], folderIs?: 'student'): Found {
  const found = typed.map((argument) => {
    const bots = host.findBots(argument, folderIs);
    if (bots.ok) return bots.value;
    const problem = bots.error;
    const isUsage = problem.code === 'unknown-bot' || problem.code === 'bad-bot-command';
    const skipped = 'skipped' in problem ? problem.skipped : [];
    const message = [say(terminal.words.arenaResults.botProblems, problem), ...skippedLines(terminal, skipped)];
    const detailed = 'skipped' in problem ? { ...problem, skipped: skippedJson(terminal, skipped) } : problem;
    throw new Failure(detailed, message.join('\n'), isUsage ? EXIT.badUsage : EXIT.failed);
  });
  return {
    bots: found.flatMap(({ bots }) => bots),
    skipped: [...new Map(found.flatMap(({ skipped }) => skipped.map((entry) => [entry.path, entry]))).values()],
    isFolder: found.some(({ isFolder }) => isFolder),
  };
}

export function seedOf(host: ArenaHost, { seed, keep }: CommonOptions): string {
  return seed ?? (keep === undefined ? undefined : host.keptSeed(keep)) ?? freshSeed();
}

export async function requireSandbox(terminal: Terminal, host: ArenaHost): Promise<void> {
  const problem = await host.sandboxProblem();
  if (!problem) return;
  const { noSandbox, sandboxProblems } = terminal.words.arenaResults;
  const detailed = { ...problem, code: 'no-sandbox', cause: problem.code };
  throw new Failure(detailed, `${noSandbox} ${say(sandboxProblems, problem)}`);
}

interface Plan<Outcome> {
  readonly isFolder: boolean;
  /** How many matches or games there are. */
  readonly total: number;
  progress(done: number, total: number): string;
  run(options: RunOptions): Promise<Run<Outcome>>;
}

export async function holdTournament<Outcome>(
  terminal: Terminal,
  host: ArenaHost,
  { jobs, logs, keep, sandbox, report }: CommonOptions,
  { isFolder, total, progress, run }: Plan<Outcome>,
): Promise<Run<Outcome>> {
  if (report !== undefined) host.checkWritable(report);
  // Before any bot starts, while there is still time for Ctrl-C.
  if (sandbox) await requireSandbox(terminal, host);
  else if (isFolder) terminal.warn(terminal.words.arenaResults.sandboxExists);

  const line = progressLine(terminal.stdio);
  let done = 0;
  // Drawn by the clock, since matches can end far faster than a terminal can show them.
  const draw = (): void => line.show(`${bar(done / total)} ${progress(done, total)}`);
  const drawing = setInterval(draw, MILLISECONDS_BETWEEN_DRAWINGS);
  try {
    return await run({
      jobs,
      logFolder: logs,
      keepFolder: keep,
      isSandboxed: sandbox,
      wantsThrows: report !== undefined,
      onResult: () => done++,
    });
  } finally {
    clearInterval(drawing);
    line.erase();
  }
}

function skippedLines(terminal: Terminal, skipped: readonly Skipped[]): string[] {
  const { skippedOne, skipReasons } = terminal.words.arenaResults;
  return skipped.flatMap(({ path, code }) => hanging(terminal, skippedOne(printable(path), skipReasons[code])));
}

function skippedJson({ words }: Terminal, skipped: readonly Skipped[]): object[] {
  return skipped.map((entry) => ({ ...entry, reason: words.arenaResults.skipReasons[entry.code] }));
}

/** Nothing, if it has no lines. */
export function section({ paint }: Terminal, title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ['', paint.bold(paint.red(title)), ...lines] : [];
}

/** The bot, as released, ended with status 0: that it has no function either is only said in more words. */
export function faultJson<Fault extends { readonly code: string }>(fault: Fault): { readonly code: string } {
  return fault.code === 'no-play' ? { lastWords: '', ...fault, code: 'exited', status: 0 } : fault;
}

/** One tournament's results in each form that may be asked for. */
interface Results extends Pick<Run<unknown>, 'recalled' | 'writeError'> {
  readonly skipped: readonly Skipped[];
  readonly forfeits: readonly string[];
  readonly remarks: readonly (string | false)[];
  json(): object;
  csv(): Promise<string>;
  text(): Promise<string[]>;
  page(): Promise<string>;
}

export async function present(terminal: Terminal, options: CommonOptions, results: Results): Promise<void> {
  const { skipped, recalled, writeError } = results;
  const words = terminal.words.arenaResults;
  if (terminal.isJson) {
    terminal.printJson({
      ...results.json(),
      skipped: skippedJson(terminal, skipped),
      ...(options.keep && { recalled }),
    });
  } else if (options.csv) {
    terminal.print(await results.csv());
    for (const line of [...results.forfeits, ...skippedLines(terminal, skipped)]) terminal.warn(line);
  } else {
    const remarks = results.remarks.flatMap((remark) => (remark ? terminal.wrap(remark) : []));
    terminal.print([
      ...(await results.text()),
      ...section(terminal, words.skippedTitle, skippedLines(terminal, skipped)),
      ...(remarks.length > 0 ? ['', ...remarks] : []),
    ]);
  }
  if (writeError) reportWriteError(terminal, writeError);
  if (options.report === undefined) return;
  // Last, so that a failure here doesn't cost the results.
  try {
    terminal.services.writeFile(options.report, await results.page());
    terminal.warn(words.reportWritten(options.report));
  } catch (error) {
    reportWriteError(terminal, error);
  }
}

/** Not thrown, which with --json would print a second value after the results. */
function reportWriteError(terminal: Terminal, error: unknown): void {
  terminal.warn(terminal.asFailure(error).message);
  terminal.exitStatus = EXIT.failed;
}

/** One entry for each bot and kind of fault: a broken bot forfeits every match in the same way. */
export function groupForfeits<Forfeit extends { readonly bot: string; readonly fault: { readonly code: string } }>(
  forfeits: readonly Forfeit[],
): { readonly first: Forfeit; count: number; notStarted: number }[] {
  const kinds = new Map<string, { readonly first: Forfeit; count: number; notStarted: number }>();
  for (const forfeit of forfeits) {
    const key = `${forfeit.fault.code} ${forfeit.bot}`;
    const kind = kinds.get(key) ?? { first: forfeit, count: 0, notStarted: 0 };
    kind.count++;
    if ('notStarted' in forfeit.fault) kind.notStarted++;
    kinds.set(key, kind);
  }
  return [...kinds.values()];
}
