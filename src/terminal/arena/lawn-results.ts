// The lawn arena's results, for people, programs and spreadsheets.

import { printable, say } from '../../i18n/format.ts';
import type { TerminalWords } from '../../i18n/terminal.ts';
import type { LawnFault } from '../../lawn/arena/game.ts';
import { type LawnStanding, rankLawnBots } from '../../lawn/arena/standings.ts';
import type { Course, LawnResult, LawnTournament } from '../../lawn/arena/tournament.ts';
import type { Bot } from '../../rps/arena/tournament.ts';
import { csv, table } from '../table.ts';
import type { Terminal } from '../terminal.ts';
import { faultJson, groupForfeits, hanging, section } from './common.ts';
import { rounded } from './data.ts';
import { alignRight, wideTable } from './wide-table.ts';

interface Game extends LawnResult {
  /** Its number, from 1. */
  readonly game: number;
  readonly level: string;
  readonly seed: string;
}

export interface LawnTable {
  readonly courses: readonly Course[];
  /** Best first. */
  readonly bots: readonly (LawnStanding & { readonly games: readonly Game[] })[];
}

/** Results come bot by bot. */
export function lawnTable({ bots, courses }: LawnTournament<Bot>, results: readonly LawnResult[]): LawnTable {
  const gamesOf = new Map(
    bots.map(({ name }, bot) => [
      name,
      courses.flatMap(({ level, seed }, index) => {
        const result = results[bot * courses.length + index];
        return result ? { game: index + 1, level: level.name, seed, ...result } : [];
      }),
    ]),
  );
  const ranked = rankLawnBots([...gamesOf].map(([name, games]) => ({ name, games })));
  return { courses, bots: ranked.map((bot) => ({ ...bot, games: gamesOf.get(bot.name) ?? [] })) };
}

export function reasonOf(words: TerminalWords, fault: LawnFault): string {
  const { faults, lawn } = words.arenaResults;
  if (fault.code !== 'refused-move') return say(faults, fault);
  const { problem, text } = fault;
  return lawn.refused(text, problem.code === 'unknown-command' ? lawn.movesAre : say(words.problems, problem));
}

export function lawnJson(terminal: Terminal, { bots }: LawnTable): object {
  return {
    bots: bots.map(({ games, ...bot }) => ({ ...bot, survived: rounded(bot.survived) })),
    games: bots.flatMap(({ name, games }) =>
      games.map(({ fault, ...game }) => ({
        bot: name,
        ...game,
        ...(fault && { fault: faultJson(fault), reason: reasonOf(terminal.words, fault) }),
      })),
    ),
  };
}

export function lawnCsv({ courses, bots }: LawnTable): Promise<string> {
  return csv(
    ['rank', 'name', 'won', 'survived', 'forfeits', ...courses.map(({ level, seed }) => `on ${level.name} ${seed}`)],
    bots.map(({ rank, name, won, survived, forfeits, games }) => [
      ...[rank, name, won, rounded(survived) ?? '', forfeits],
      ...games.map(({ status, turns }) => (status === 'lost' ? turns : status)),
    ]),
  );
}

export async function lawnText(terminal: Terminal, seed: string, results: LawnTable): Promise<string[]> {
  const { paint, words, wrap } = terminal;
  const { lawn, columns, decimal, forfeitsTitle } = words.arenaResults;
  const { courses, bots } = results;
  const survived = alignRight(bots.map((bot) => decimal(bot.survived.toFixed(1))));
  const cellOf = ({ status, turns }: Game): string => (status === 'lost' ? String(turns) : lawn.statuses[status]);
  const key = courses.map(({ level, seed }, index) =>
    level.name === `endless:${seed}` ? `${index + 1} ${level.name}` : lawn.course(index + 1, level.name, seed),
  );
  return [
    paint.bold(paint.green(lawn.summary(courses.length, seed))),
    '',
    ...(await table(
      terminal,
      [columns.rank, columns.bot, lawn.won, lawn.survived, columns.forfeits],
      bots.map(({ rank, name, won, forfeits }, row) => [rank, name, won, survived[row] ?? '', forfeits]),
    )),
    '',
    ...wrap(lawn.legend).map(paint.dim),
    '',
    paint.bold(paint.green(lawn.gamesTitle)),
    ...(await wideTable(
      terminal,
      courses.map((_, index) => String(index + 1)),
      bots.map(({ name, games }) => ({ name, cells: games.map(cellOf) })),
    )),
    '',
    ...wrap(printable(key.join(' · '))).map(paint.dim),
    ...section(terminal, forfeitsTitle, lawnForfeitLines(terminal, results)),
  ];
}

export function lawnForfeitLines(terminal: Terminal, { bots }: LawnTable): string[] {
  const { lawn, notStarted: wordsFor } = terminal.words.arenaResults;
  const forfeits = bots.flatMap(({ name, games }) =>
    games.flatMap(({ fault, game, turns }) => (fault ? { bot: name, fault, game, turn: turns + 1 } : [])),
  );
  return groupForfeits(forfeits).flatMap(({ first, count, notStarted }) =>
    hanging(
      terminal,
      lawn.forfeited(first.bot, count, reasonOf(terminal.words, first.fault)),
      lawn.firstAt(first.game, first.turn),
      ...(notStarted > 0 ? [wordsFor(notStarted)] : []),
    ),
  );
}
