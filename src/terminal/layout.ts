export const SCREEN_WIDTH = 80;

/** Breaks plain text at spaces to fit the screen. Lines after the first are indented by `hanging` spaces. */
export function wrap(text: string, hanging = 0): string[] {
  const lines: string[] = [];
  let rest = text;
  while (rest.length > SCREEN_WIDTH) {
    // A list is broken between its items, so that "Snow Pea 175" stays whole.
    const afterComma = rest.lastIndexOf(', ', SCREEN_WIDTH - 1) + 1;
    const space = hanging > 0 && afterComma > SCREEN_WIDTH / 2 ? afterComma : rest.lastIndexOf(' ', SCREEN_WIDTH);
    const end = space > hanging ? space : rest.indexOf(' ', SCREEN_WIDTH);
    if (end < 0) break;
    lines.push(rest.slice(0, end));
    rest = ' '.repeat(hanging) + rest.slice(end + 1);
  }
  return [...lines, rest];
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

/** A name or path as one argument of a command that is shown for copying. */
export function asArgument(text: string): string {
  if (/^[\w./:-]+$/.test(text)) return text;
  // Double quotes work in every shell, Windows's too, unless the text has a sign that is special inside them.
  return process.platform === 'win32' || !/["$`!\\]/.test(text) ? `"${text}"` : `'${text.replaceAll("'", "'\\''")}'`;
}
