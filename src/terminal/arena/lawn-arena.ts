import { endlessChoice } from '../../app/endless.ts';
import { DEFAULT_TURNS, ENDLESS_SEEDS } from '../../lawn/arena/defaults.ts';
import { type Course, seedsFrom } from '../../lawn/arena/tournament.ts';
import { DEFAULT_SETTINGS, nameApart } from '../../rps/arena/tournament.ts';
import { usageFailure } from '../failure.ts';
import { openLevel } from '../lawn/sources.ts';
import type { Terminal } from '../terminal.ts';
import { type CommonOptions, findBots, holdTournament, present, seedOf } from './common.ts';
import { lawnCsv, lawnForfeitLines, lawnJson, lawnTable, lawnText } from './lawn-results.ts';

export interface LawnArenaOptions extends CommonOptions {
  readonly level?: readonly string[];
  readonly seeds?: number;
  readonly turns?: number;
  readonly timeout?: number;
}

/** Every game's share code is held until the end. */
const MOST_GAMES = 100_000;

export async function runLawnArena(
  terminal: Terminal,
  typed: readonly string[],
  options: LawnArenaOptions,
): Promise<void> {
  const words = terminal.words.arenaResults;
  const host = await terminal.services.openArena();
  const { bots: found, skipped, isFolder } = findBots(terminal, host, typed);
  const [bots] = nameApart(found, []);
  const misplaced = bots.find(({ source }) => source.kind === 'built-in' || source.kind === 'rung');
  if (misplaced) throw usageFailure(words.lawn.playsOnlyRps(misplaced.name));

  const { turns = DEFAULT_TURNS, timeout = DEFAULT_SETTINGS.timeout } = options;
  const settings = { seed: seedOf(host, options), turns, timeout };
  const courses: Course[] = [];
  for (const level of options.level ?? ['endless']) {
    courses.push(...(await coursesOn(terminal, level, settings.seed, options.seeds)));
  }
  const total = bots.length * courses.length;
  if (total > MOST_GAMES) throw usageFailure(words.lawn.tooManyGames(total, MOST_GAMES));

  const tournament = { bots, courses, settings };
  const { results, recalled, writeError } = await holdTournament(terminal, host, options, {
    isFolder,
    total,
    progress: words.lawn.progress,
    run: (running) => host.runLawn(tournament, running),
  });
  const table = lawnTable(tournament, results);

  await present(terminal, options, {
    recalled,
    writeError,
    skipped,
    forfeits: lawnForfeitLines(terminal, table),
    remarks: [
      options.keep !== undefined && words.lawn.recalledGames(recalled, total, options.keep),
      options.logs === undefined ? words.lawn.askForReplays : !writeError && words.lawn.replaysKept(options.logs),
    ],
    json: () => ({ ...settings, ...lawnJson(terminal, table) }),
    csv: () => lawnCsv(table),
    text: () => lawnText(terminal, settings.seed, table),
    page: async () =>
      (await import('./report/lawn-report.ts')).lawnReport(terminal.words, { seed: settings.seed, table, skipped }),
  });
}

/** Endless is a new level for each seed. Any other is played once, unless more seeds are asked for. */
async function coursesOn(
  terminal: Terminal,
  typed: string,
  seed: string,
  seeds: number | undefined,
): Promise<Course[]> {
  if (/^endless$/i.test(typed)) {
    return seedsFrom(seed, seeds ?? ENDLESS_SEEDS).map((each) => ({ level: endlessChoice(each).level, seed: each }));
  }
  const { level, seed: own } = await openLevel(terminal, typed);
  return (own === undefined ? seedsFrom(seed, seeds ?? 1) : [own]).map((each) => ({ level, seed: each }));
}
