import { SCREEN_WIDTH } from '../layout.ts';
import { table } from '../table.ts';
import type { Terminal } from '../terminal.ts';

const GAP = 2;

/** A row for each bot, with as many columns at a time as fit the screen. */
export async function wideTable(
  terminal: Terminal,
  headings: readonly string[],
  rows: readonly { readonly name: string; readonly cells: readonly string[] }[],
): Promise<string[]> {
  const room = (terminal.stdio.stdout.columns || SCREEN_WIDTH) - Math.max(...rows.map(({ name }) => name.length));
  const columns = headings.map((heading, index) =>
    alignRight([heading, ...rows.map(({ cells }) => cells[index] ?? '')]),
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
      rows.map(({ name }, index) => [name, ...rowOf(block, index + 1)]),
    ),
  );
  return (await Promise.all(tables)).flatMap((lines) => ['', ...lines]);
}

export function alignRight(texts: readonly string[]): string[] {
  const width = Math.max(...texts.map((text) => text.length));
  return texts.map((text) => text.padStart(width));
}
