import { readFileSync } from 'node:fs';

/** A page's fenced blocks. One that opens with a word such as `file=level.xml` is a file that later examples use. */
export function examplesIn(page) {
  return [...readFileSync(page, 'utf8').matchAll(/^```(\w*)(?: file=(\S+))?\n([\s\S]*?)^```$/gm)].map(
    ([, language, file, code]) => ({ language, file, code }),
  );
}
