export const asInput = (lines) => lines.map((line) => `${line}\n`).join('');

export function jsonLines(text) {
  return text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
