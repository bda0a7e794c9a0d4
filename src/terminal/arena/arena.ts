import { freshSeed } from '../../core/random.ts';
import { say } from '../../i18n/format.ts';
import type { ArenaHost } from '../../rps/arena/host.ts';
import { standingsOf } from '../../rps/arena/standings.ts';
import {
  type Bot,
  countMatches,
  DEFAULT_SETTINGS,
  nameApart,
  type Settings,
  type Tournament,
} from '../../rps/arena/tournament.ts';
import { OPPONENT_NAMES } from '../../rps/opponents/built-in.ts';
import { EXIT, Failure, usageFailure } from '../failure.ts';
import type { Terminal } from '../terminal.ts';
import { standingsCsv, standingsJson } from './data.ts';
import { ProgressBar } from './progress-bar.ts';
import { forfeitLines, standingsText } from './text.ts';

export interface ArenaOptions extends Partial<Settings> {
  readonly against?: readonly string[];
  readonly jobs?: number;
  readonly logs?: string;
  readonly csv?: boolean;
}

/** Every match's result is held until the end. */
const MOST_MATCHES = 2_000_000;

export async function runArena(terminal: Terminal, bots: readonly string[], options: ArenaOptions): Promise<void> {
  const words = terminal.words.arena;
  const host = await terminal.services.openArena();
  const tournament = planTournament(terminal, host, bots, options);
  const total = countMatches(tournament);
  if (total > MOST_MATCHES) throw usageFailure(words.tooManyMatches(total, MOST_MATCHES));

  const bar = new ProgressBar(terminal.stdio, total, words.progress);
  const { results, logError } = await host
    .run(tournament, { logFolder: options.logs, jobs: options.jobs, onMatch: () => bar.advance() })
    .finally(() => bar.clear());

  const standings = standingsOf(tournament, results);
  if (terminal.isJson) terminal.printJson(standingsJson(terminal, tournament.settings, standings));
  else if (options.csv) {
    terminal.print(await standingsCsv(standings));
    for (const line of forfeitLines(terminal, standings.forfeits)) terminal.warn(line);
  } else {
    terminal.print(await standingsText(terminal, tournament.settings, standings));
    if (options.logs !== undefined && !logError) terminal.print(['', words.logsKept(options.logs)]);
    else if (standings.forfeits.length > 0) terminal.print(terminal.paint.dim(words.askForLogs));
  }

  if (!logError) return;
  // Not thrown, which with --json would print a second value after the results.
  terminal.warn(terminal.asFailure(logError).message);
  terminal.exitStatus = EXIT.failed;
}

function planTournament(
  terminal: Terminal,
  host: ArenaHost,
  bots: readonly string[],
  options: ArenaOptions,
): Tournament {
  const find = (argument: string): Bot[] => {
    const found = host.findBots(argument);
    if (found.ok) return found.value;
    const isUsage = found.error.code === 'unknown-bot' || found.error.code === 'bad-bot-command';
    const message = say(terminal.words.arena.botProblems, found.error);
    throw new Failure(found.error, message, isUsage ? EXIT.badUsage : EXIT.failed);
  };
  const given = bots.flatMap(find);
  const opponents = options.against ?? (given.length === 1 ? OPPONENT_NAMES : []);
  const [entrants, against] = nameApart(given, opponents.flatMap(find));
  const { mode, throws, matches, timeout, seed = freshSeed() } = { ...DEFAULT_SETTINGS, ...options };
  return { entrants, against: against.length > 0 ? against : null, settings: { mode, throws, matches, timeout, seed } };
}
