// What the members' commands share in showing a list, writing a file and asking first.
import { type Answer, allRows } from '../../app/club/client.ts';
import type { Page } from '../../app/club/fields.ts';
import { printable } from '../../i18n/format.ts';
import { mayReplace } from '../lawn/level-target.ts';
import { exists } from '../lawn/sources.ts';
import type { Cell } from '../layout.ts';
import { confirm } from '../questions.ts';
import { csv, table } from '../table.ts';
import type { Terminal } from '../terminal.ts';
import type { Visit } from './visit.ts';
import { clubWords } from './words.ts';

export interface ListOptions {
  readonly limit?: number;
  readonly csv?: boolean;
}

interface List<Row> {
  readonly title: string;
  read(after?: string): Answer<Page<Row>>;
  /** Said in place of the table when there are no rows. */
  readonly empty: string;
  /** The fields that CSV has, which are its heading too. */
  readonly fields: readonly (keyof Row & string)[];
  readonly heading: readonly string[];
  cells(row: Row): Cell[];
  /** Sentences to go below. */
  notes?(shown: readonly Row[]): string[];
}

/** On a screen. JSON and CSV give every row, unless limited. */
const ROWS_SHOWN = 50;

export async function showList<Row>(visit: Visit, options: ListOptions, list: List<Row>): Promise<void> {
  const { terminal, words } = visit;
  const { limit = terminal.isJson || options.csv ? Infinity : ROWS_SHOWN } = options;
  const found = await visit.ask(allRows(list.read, limit + 1));
  const rows = found.slice(0, limit);
  if (options.csv) {
    const cellOf = (value: unknown): Cell => (typeof value === 'number' ? value : String(value ?? ''));
    const records = rows.map((row) => list.fields.map((field) => cellOf(row[field])));
    return terminal.print(await csv(list.fields, records));
  }
  const { paint, wrap } = terminal;
  const notes = [...(found.length > limit ? [words.more] : []), ...(list.notes?.(rows) ?? [])];
  await terminal.report(rows, async () => [
    paint.bold(paint.green(printable(list.title))),
    ...(rows.length === 0 ? wrap(list.empty) : await table(terminal, list.heading, rows.map(list.cells))),
    ...notes.flatMap((note) => wrap(printable(note))).map(paint.dim),
  ]);
}

export interface FileOptions {
  readonly force?: boolean;
}

/** Writes what was downloaded. It replaces a file only when told to. */
export async function deliver(terminal: Terminal, text: string, file: string, { force }: FileOptions): Promise<void> {
  if (exists(file) && !force && !(await mayReplace(terminal, file, 'file-exists'))) return;
  terminal.services.writeFile(file, text);
  await terminal.report({ ok: true, file }, () => clubWords(terminal).written(file));
}

/** The link has a line of its own, so that it can be copied whole. */
export function linkLines({ wrap, paint }: Terminal, sentence: string, link: string): string[] {
  return [...wrap(sentence), `  ${paint.bold(printable(link))}`];
}

export function printableLines(text: string): string[] {
  return text.trimEnd().split(/\r?\n/).map(printable);
}

export interface SureOptions {
  readonly yes?: boolean;
}

/** A script is taken at its word. */
export async function isSure(terminal: Terminal, question: string, { yes }: SureOptions): Promise<boolean> {
  if (yes || !terminal.isInteractive) return true;
  const lines = terminal.wrap(question);
  terminal.print(lines.slice(0, -1).map(terminal.paint.bold));
  return confirm(terminal, lines.at(-1) ?? '', false);
}
