import { printable } from '../i18n/format.ts';
import { type Cell, columns } from './layout.ts';
import type { Terminal } from './terminal.ts';

/** Up to the combining accents, every character is one column wide. */
const NEEDS_MEASURING = /[^ -\u02FF]/;

/** A table with a bold heading, whose cells may be users' text in any script. */
export async function table(
  terminal: Terminal,
  heading: readonly string[],
  rows: readonly (readonly Cell[])[],
): Promise<string[]> {
  const cells = printableCells([heading, ...rows]);
  // string-width takes as long to load as the rest of the program.
  const isPlain = !cells.some((row) => row.some((cell) => NEEDS_MEASURING.test(String(cell))));
  const [first = '', ...rest] = columns(cells, isPlain ? undefined : (await import('string-width')).default);
  return [terminal.paint.bold(first), ...rest];
}

/** CSV in which no cell can be taken for a formula by a spreadsheet, or for a command by a terminal. */
export async function csv(heading: readonly string[], rows: readonly (readonly Cell[])[]): Promise<string> {
  const { stringify } = await import('csv-stringify/sync');
  return stringify(printableCells([heading, ...rows]), {
    escape_formulas: true,
    // Some spreadsheets part cells at this, whatever the file uses.
    quoted_match: /;/,
    cast: { number: (value) => ({ value: String(value), escape_formulas: false }) },
    eof: false,
  });
}

function printableCells(rows: readonly (readonly Cell[])[]): Cell[][] {
  return rows.map((row) => row.map((cell) => (typeof cell === 'string' ? printable(cell) : cell)));
}
