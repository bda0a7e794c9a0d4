// The standings for people.
import { say } from '../../i18n/format.ts';
import { type Forfeit, MEASURES, type Standings } from '../../rps/arena/standings.ts';
import type { Settings } from '../../rps/arena/tournament.ts';
import { passMark } from '../../rps/ladder/marking.ts';
import { RUNG_NAMES } from '../../rps/ladder/names.ts';
import { table } from '../table.ts';
import type { Terminal } from '../terminal.ts';
import { groupForfeits, hanging, section } from './common.ts';
import { alignRight, wideTable } from './wide-table.ts';

export async function standingsText(terminal: Terminal, settings: Settings, standings: Standings): Promise<string[]> {
  const { paint } = terminal;
  const words = terminal.words.arenaResults;
  const { mode, matches, throws, seed } = settings;
  const { bots, population, rankBy } = standings;
  const isLadder = bots.some(({ mark }) => mark);
  const legend = isLadder ? words.ladderLegend(passMark(throws)) : words.legend;
  const rows = bots.map(({ name, scores, mark }) => ({
    name,
    cells: scores.map((score, index) => {
      const tick = mark && (mark.beaten.some((rung) => rung === RUNG_NAMES[index]) ? '*' : ' ');
      return `${score ? Math.round(score.mean) : '·'}${tick ?? ''}`;
    }),
  }));
  return [
    paint.bold(paint.green(words.summary(terminal.words.rps.modes[mode], matches, throws, seed))),
    '',
    ...(await (isLadder ? marks(terminal, standings) : ranking(terminal, standings))),
    '',
    ...terminal
      .wrap(rankBy === 'aggregate' && !isLadder ? legend : `${legend} ${words.rankedBy[rankBy]}`)
      .map(paint.dim),
    '',
    paint.bold(paint.green(words.crossTable)),
    ...(await wideTable(terminal, population, rows)),
    ...section(terminal, words.forfeitsTitle, forfeitLines(terminal, standings.forfeits)),
  ];
}

function estimates({ words }: Terminal, bots: Standings['bots'], measure: (typeof MEASURES)[number]): string[] {
  const values = bots.map((bot) => bot[measure]);
  const { decimal } = words.arenaResults;
  const format = (numbers: readonly number[]): string[] => alignRight(numbers.map((it) => decimal(it.toFixed(1))));
  const errors = format(values.map(({ error }) => error ?? 0));
  const means = format(values.map(({ mean }) => mean));
  return means.map((mean, row) => (values[row]?.error === null ? mean : `${mean} ± ${errors[row]}`));
}

function ranking(terminal: Terminal, { bots }: Standings): Promise<string[]> {
  const { columns } = terminal.words.arenaResults;
  const measured = MEASURES.map((measure) => estimates(terminal, bots, measure));
  return table(
    terminal,
    [columns.rank, columns.bot, ...MEASURES.map((measure) => columns[measure]), columns.forfeits],
    bots.map(({ rank, name, forfeits }, row) => [rank, name, ...measured.map((cells) => cells[row] ?? ''), forfeits]),
  );
}

function marks(terminal: Terminal, { bots }: Standings): Promise<string[]> {
  const { columns } = terminal.words.arenaResults;
  const returns = estimates(terminal, bots, 'return');
  return table(
    terminal,
    [columns.rank, columns.bot, columns.rungs, columns.return, columns.forfeits, columns.nextRung],
    bots.map(({ rank, name, mark, forfeits }, row) => {
      const next = RUNG_NAMES.find((rung) => !mark?.beaten.includes(rung));
      return [rank, name, mark?.rungs ?? 0, returns[row] ?? '', forfeits, next ?? '-'];
    }),
  );
}

export function forfeitLines(terminal: Terminal, forfeits: readonly Forfeit[]): string[] {
  const words = terminal.words.arenaResults;
  return groupForfeits(forfeits).flatMap(({ first, count, notStarted }) =>
    hanging(
      terminal,
      words.forfeited(first.bot, count, say(words.faults, first.fault)),
      words.firstAt(first.opponent, first.match, first.throw),
      ...(notStarted > 0 ? [words.notStarted(notStarted)] : []),
    ),
  );
}
