export const SCREEN_WIDTH = 80;

/** Breaks plain text at spaces to fit the screen. Lines after the first are indented by `hanging` spaces. */
export function wrap(text: string, hanging = 0, width = SCREEN_WIDTH): string[] {
  const lines: string[] = [];
  let rest = text;
  while (rest.length > width) {
    // A list is broken between its items, so that "Snow Pea 175" stays whole.
    const afterDot = rest.lastIndexOf(' · ', width - 2) + 2;
    const afterItem = Math.max(afterDot, hanging > 0 ? rest.lastIndexOf(', ', width - 1) + 1 : 0);
    const space = afterItem > Math.max(width / 2, hanging) ? afterItem : rest.lastIndexOf(' ', width);
    const end = space > hanging ? space : rest.indexOf(' ', Math.max(width, hanging + 1));
    if (end < 0) break;
    lines.push(rest.slice(0, end).trimEnd());
    rest = ' '.repeat(hanging) + rest.slice(end + 1).trimStart();
  }
  return [...lines, rest];
}

/** The least that is worth giving to a column of sentences. */
const NARROWEST_PROSE = 24;
const INDENT = 4;

/** Like `columns`, for rows that end in a sentence, which is broken to fit: within its column, if that leaves it room. */
export function glossary(rows: readonly (readonly Cell[])[], width: number): string[] {
  const terms = columns(rows.map((row) => [...row.slice(0, -1), '|'])).map((line) => line.slice(0, -1));
  return terms.flatMap((term, index) => {
    const line = `${term}${rows[index]?.at(-1)}`.trimEnd();
    return wrap(line, width - term.length >= NARROWEST_PROSE ? term.length : INDENT, width);
  });
}

export type Cell = string | number;

/** Lines up rows of plain text. A column with a number in its last row is set to the right. */
export function columns(rows: readonly (readonly Cell[])[], widthOf = (text: string): number => text.length): string[] {
  const last = rows.at(-1) ?? [];
  const widths = last.map((_, column) =>
    rows.reduce((most, row) => Math.max(most, widthOf(String(row[column] ?? ''))), 0),
  );
  const isNumeric = last.map((cell) => typeof cell === 'number');
  return rows.map((row) =>
    row
      .map((cell, column) => {
        const padding = ' '.repeat((widths[column] ?? 0) - widthOf(String(cell)));
        return isNumeric[column] ? padding + cell : cell + padding;
      })
      .join('  ')
      .trimEnd(),
  );
}

const MOST_COLUMNS = 3;

/** A list that is read downwards, in as many columns as fit. */
export function newspaperColumns(items: readonly string[], width: number, count = MOST_COLUMNS): string[] {
  const height = Math.ceil(items.length / count);
  const lines = columns(
    Array.from({ length: height }, (_, row) =>
      Array.from({ length: count }, (_, column) => items[column * height + row] ?? ''),
    ),
  );
  return count > 1 && lines.some((line) => line.length > width) ? newspaperColumns(items, width, count - 1) : lines;
}

/** A name or path as one argument of a command that is shown for copying. */
export function asArgument(text: string): string {
  if (/^[\w./:-]+$/.test(text)) return text;
  // Double quotes work in every shell, Windows's too, unless the text has a sign that is special inside them.
  return process.platform === 'win32' || !/["$`!\\]/.test(text) ? `"${text}"` : `'${text.replaceAll("'", "'\\''")}'`;
}
