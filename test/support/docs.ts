import { readdirSync, readFileSync } from 'node:fs';

export const DOC_PAGES = [
  'README.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

/** A page's fenced blocks. One that opens with a word such as `file=level.xml` is a file that later examples use. */
export function examplesIn(page) {
  return [...readFileSync(page, 'utf8').matchAll(/^```(\w*)(?: file=(\S+))?\n([\s\S]*?)^```$/gm)].map(
    ([, language, file, code]) => ({ language, file, code }),
  );
}

/** Each `$ command` in a page's `console` blocks, with the output that is shown for it. */
export function transcriptsIn(page) {
  return examplesIn(page)
    .filter(({ language }) => language === 'console')
    .flatMap(({ code }) => code.split(/^\$ /m).slice(1))
    .map((text) => {
      const [command, ...shown] = text.trimEnd().split('\n');
      return { command, shown };
    });
}

/** What matches the shown output and nothing else. `…` stands for any lines when alone, and else for any text. */
export function patternOf(shown) {
  const literal = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const lines = shown.map((line) => (line === '…' ? '(?:.*\\n)*?' : `${literal(line).replaceAll('…', '.*')}\\n`));
  return new RegExp(`^${lines.join('')}$`);
}
