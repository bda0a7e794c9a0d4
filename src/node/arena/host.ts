import { availableParallelism, totalmem } from 'node:os';
import type { ArenaHost, RunOptions } from '../../app/bots/host.ts';
import type { LawnFault } from '../../lawn/arena/game.ts';
import type { LawnResult, LawnTournament } from '../../lawn/arena/tournament.ts';
import type { Fault } from '../../rps/arena/bout.ts';
import { type Bot, type MatchResult, scheduleSittings, type Tournament } from '../../rps/arena/tournament.ts';
import { checkWritable } from '../files.ts';
import { findBots } from './finding/find-bots.ts';
import { keptSeed } from './keep.ts';
import { runSchedule, type Schedule } from './run.ts';
import { sandboxProblem } from './sandbox/bubblewrap.ts';

/** About what a simple bot's process takes. */
const BYTES_A_BOT = 50e6;
const MOST_WAITING = 48;
/** What shells and languages say of a program or package that isn't installed. */
const SOMETHING_IS_MISSING = /not ?found|not recognized|(Import|Load)Error|Cannot find (module|package)|Can't locate/i;

/** `builtFolder` holds the worker and the harnesses. */
export function openArena(builtFolder: string): ArenaHost {
  return {
    findBots,
    keptSeed,
    checkWritable,
    sandboxProblem,
    run: (tournament, options) => runSchedule(builtFolder, sittingsOf(tournament, options), options),
    runLawn: (tournament, options) => runSchedule(builtFolder, gamesOf(tournament, options), options),
    spar: async (bot, options) => (await import('./sparring.ts')).openSparring(builtFolder, bot, options),
  };
}

function isLogged({ logFolder, onLog }: RunOptions): boolean {
  return logFolder !== undefined || onLog !== undefined;
}

function lacksSomething(fault: Fault | LawnFault | null): boolean {
  const words = fault?.code === 'exception' ? fault.error : fault?.code === 'exited' ? fault.lastWords : '';
  return fault?.code === 'cannot-start' || SOMETHING_IS_MISSING.test(words);
}

function sittingsOf(tournament: Tournament, options: RunOptions): Schedule<MatchResult> {
  const { entrants, against, settings } = tournament;
  const wantsThrows = options.wantsThrows || (options.logFolder ?? options.keepFolder) !== undefined;
  const room = Math.ceil(
    Math.min(totalmem() / 4 / BYTES_A_BOT / (options.jobs ?? availableParallelism()), MOST_WAITING),
  );
  return {
    bots: [...entrants, ...(against ?? [])],
    settings,
    jobs: scheduleSittings(tournament).map(({ bots, ...matches }) => ({
      bots,
      what: matches,
      order: async (entrantOf) => ({
        kind: 'sitting',
        entrants: await Promise.all([entrantOf(bots[0]), entrantOf(bots[1])]),
        ...matches,
        settings,
        wantsThrows,
        room,
        isOneByOne: options.logFolder !== undefined,
        isLogged: isLogged(options),
      }),
      log: (logs, result) => logs.keepMatch(result, settings.matches),
    })),
    isWorthRetrying: ({ faults }) => faults.some(lacksSomething),
    trim: ({ throws, ...result }) => (options.wantsThrows ? { ...result, throws } : result),
  };
}

function gamesOf({ bots, courses, settings }: LawnTournament<Bot>, options: RunOptions): Schedule<LawnResult> {
  return {
    bots,
    settings,
    jobs: bots.flatMap((bot) =>
      courses.map((course, index) => ({
        bots: [bot],
        what: course,
        order: async (entrantOf) => ({
          kind: 'game',
          entrants: [await entrantOf(bot)],
          course,
          game: index + 1,
          settings,
          isLogged: isLogged(options),
        }),
        log: (logs, { code }) => logs.keepGame(bot.name, index + 1, courses.length, code),
      })),
    ),
    isWorthRetrying: ({ fault }) => lacksSomething(fault),
    trim: (result) => result,
  };
}
