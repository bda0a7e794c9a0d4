// The standings for people.
import { say } from '../../i18n/format.ts';
import { type Estimate, type Forfeit, MEASURES, type Standings } from '../../rps/arena/standings.ts';
import type { Settings } from '../../rps/arena/tournament.ts';
import { SCREEN_WIDTH } from '../layout.ts';
import { table } from '../table.ts';
import type { Terminal } from '../terminal.ts';

/** Between columns, and before a line that goes on from the one above. */
const GAP = 2;

export async function standingsText(terminal: Terminal, settings: Settings, standings: Standings): Promise<string[]> {
  const { paint, words } = terminal;
  const { mode, matches, throws, seed } = settings;
  const forfeits = forfeitLines(terminal, standings.forfeits);
  return [
    paint.bold(paint.green(words.arena.summary(words.rps.modes[mode], matches, throws, seed))),
    '',
    ...(await ranking(terminal, standings)),
    '',
    ...terminal.wrap(words.arena.legend).map((line) => paint.dim(line)),
    '',
    paint.bold(paint.green(words.arena.crossTable)),
    ...(await crossTable(terminal, standings)),
    ...(forfeits.length > 0 ? ['', paint.bold(paint.red(words.arena.forfeitsTitle)), ...forfeits] : []),
  ];
}

function ranking(terminal: Terminal, { bots }: Standings): Promise<string[]> {
  const { columns, decimal } = terminal.words.arena;
  const format = (values: readonly number[]): string[] => alignRight(values.map((value) => decimal(value.toFixed(1))));
  const column = (estimates: readonly Estimate[]): string[] => {
    const errors = format(estimates.map(({ error }) => error ?? 0));
    const means = format(estimates.map(({ mean }) => mean));
    return means.map((mean, row) => (estimates[row]?.error === null ? mean : `${mean} ± ${errors[row]}`));
  };
  const measured = MEASURES.map((measure) => column(bots.map((bot) => bot[measure])));
  return table(
    terminal,
    [columns.rank, columns.bot, ...MEASURES.map((measure) => columns[measure]), columns.forfeits],
    bots.map(({ rank, name, forfeits }, row) => [rank, name, ...measured.map((cells) => cells[row] ?? ''), forfeits]),
  );
}

/** As many columns at a time as fit the screen, each under its bot's name. */
async function crossTable(terminal: Terminal, { bots, population }: Standings): Promise<string[]> {
  const room = (terminal.stdio.stdout.columns || SCREEN_WIDTH) - Math.max(...bots.map(({ name }) => name.length));
  const columns = population.map((name, index) =>
    alignRight([name, ...bots.map(({ scores }) => String(scores[index] ? Math.round(scores[index].mean) : '·'))]),
  );
  const blocks: string[][][] = [];
  let used = Infinity;
  for (const column of columns) {
    const width = (column[0]?.length ?? 0) + GAP;
    if (used + width > room) {
      blocks.push([]);
      used = 0;
    }
    blocks.at(-1)?.push(column);
    used += width;
  }
  const rowOf = (block: string[][], row: number): string[] => block.map((column) => column[row] ?? '');
  const tables = blocks.map((block) =>
    table(
      terminal,
      ['', ...rowOf(block, 0)],
      bots.map(({ name }, index) => [name, ...rowOf(block, index + 1)]),
    ),
  );
  return (await Promise.all(tables)).flatMap((lines) => ['', ...lines]);
}

/** One entry for each bot and kind of fault: a broken bot forfeits every match in the same way. */
export function forfeitLines({ words: { arena }, wrap }: Terminal, forfeits: readonly Forfeit[]): string[] {
  const kinds = new Map<string, { readonly first: Forfeit; count: number }>();
  for (const forfeit of forfeits) {
    const key = `${forfeit.fault.code} ${forfeit.bot}`;
    const kind = kinds.get(key) ?? { first: forfeit, count: 0 };
    kind.count++;
    kinds.set(key, kind);
  }
  return [...kinds.values()].flatMap(({ first, count }) => [
    ...wrap(arena.forfeited(first.bot, count, say(arena.faults, first.fault)), GAP),
    ' '.repeat(GAP) + arena.firstAt(first.opponent, first.match, first.throw),
  ]);
}

function alignRight(texts: readonly string[]): string[] {
  const width = Math.max(...texts.map((text) => text.length));
  return texts.map((text) => text.padStart(width));
}
