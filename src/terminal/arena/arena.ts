import type { ArenaHost, Found } from '../../app/bots/host.ts';
import { type Ranking, standingsOf } from '../../rps/arena/standings.ts';
import {
  type Bot,
  countMatches,
  DEFAULT_SETTINGS,
  LADDER,
  nameApart,
  type Settings,
  type Tournament,
} from '../../rps/arena/tournament.ts';
import { OPPONENT_NAMES } from '../../rps/opponents/opponent.ts';
import { usageFailure } from '../failure.ts';
import type { Terminal } from '../terminal.ts';
import { type CommonOptions, findBots, holdTournament, present, seedOf } from './common.ts';
import { standingsCsv, standingsJson } from './data.ts';
import { forfeitLines, standingsText } from './text.ts';

export interface ArenaOptions extends Partial<Settings>, CommonOptions {
  readonly against?: readonly string[];
  readonly ladder?: boolean;
  readonly rankBy?: Ranking;
}

/** Every match's result is held until the end. */
const MOST_MATCHES = 2_000_000;
/** For a report, so are its throws. */
const MOST_THROWS_REPORTED = 200_000_000;

export async function runArena(terminal: Terminal, bots: readonly string[], options: ArenaOptions): Promise<void> {
  const words = terminal.words.arenaResults;
  const host = await terminal.services.openArena();
  const { tournament, skipped, isFolder } = planTournament(terminal, host, bots, options);
  const total = countMatches(tournament);
  if (total > MOST_MATCHES) throw usageFailure(words.tooManyMatches(total, MOST_MATCHES));
  const throws = options.report === undefined ? 0 : total * tournament.settings.throws;
  if (throws > MOST_THROWS_REPORTED) throw usageFailure(words.tooManyToReport(throws, MOST_THROWS_REPORTED));

  const { results, recalled, writeError } = await holdTournament(terminal, host, options, {
    isFolder,
    total,
    progress: words.progress,
    run: (running) => host.run(tournament, running),
  });
  const standings = standingsOf(tournament, results, options.rankBy);

  const { settings } = tournament;
  await present(terminal, options, {
    recalled,
    writeError,
    skipped,
    forfeits: forfeitLines(terminal, standings.forfeits),
    remarks: [
      options.keep !== undefined && words.recalledMatches(recalled, total, options.keep),
      options.logs !== undefined && !writeError && words.logsKept(options.logs),
      options.logs === undefined && standings.forfeits.length > 0 && words.askForLogs,
      isFolder && !options.ladder && words.ladderExists,
    ],
    json: () => standingsJson(terminal, settings, standings),
    csv: () => standingsCsv(standings),
    text: () => standingsText(terminal, settings, standings),
    page: async () =>
      (await import('./report/rps-report.ts')).rpsReport(terminal.words, { settings, standings, results, skipped }),
  });
}

function planTournament(
  terminal: Terminal,
  host: ArenaHost,
  bots: readonly string[],
  options: ArenaOptions,
): { readonly tournament: Tournament } & Omit<Found, 'bots'> {
  const given = findBots(terminal, host, bots);
  const isLone = given.bots.length === 1 && !options.ladder;
  const opponents = findBots(terminal, host, options.against ?? (isLone ? OPPONENT_NAMES : []));
  const population: readonly Bot[] = options.ladder ? LADDER : opponents.bots;
  const [entrants, against] = nameApart(given.bots, population);
  const { mode, throws, matches, timeout } = { ...DEFAULT_SETTINGS, ...options };
  const settings = { mode, throws, matches, timeout, seed: seedOf(host, options) };
  return {
    tournament: { entrants, against: against.length > 0 ? against : null, settings },
    skipped: [
      ...given.skipped,
      ...opponents.skipped.filter(({ path }) => !given.skipped.some((it) => it.path === path)),
    ],
    isFolder: given.isFolder || opponents.isFolder,
  };
}
