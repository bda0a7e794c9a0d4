import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { RPZ, realComputer } from '../support/cli.ts';
import { examplesIn } from '../support/docs.ts';

const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/** A server doesn't end by itself, and has tests of its own. The library's examples are run by test/package. */
const isRun = (line) => /^rpz (?!web(?! --export))/.test(line);

function commandsIn({ language, code }) {
  if (language === 'sh')
    return code
      .split('\n')
      .filter(isRun)
      .map((line) => ({ line, shown: [] }));
  const [line, ...shown] = code.trimEnd().split('\n');
  return language === 'console' ? [{ line: line.replace('$ ', ''), shown: shown.filter((row) => row !== '…') }] : [];
}

describe.each(PAGES)('%s', (page) => {
  const examples = examplesIn(page);

  test('links only to files and headings that exist', () => {
    const links = [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)];
    const broken = links.filter(([, path, anchor]) => {
      const file = path ? join(dirname(page), path) : page;
      return (
        !existsSync(file) ||
        (anchor && !new RegExp(`^#+ ${anchor.replaceAll('-', '.')}$`, 'im').test(readFileSync(file, 'utf8')))
      );
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });

  if (examples.flatMap(commandsIn).length === 0) return;
  test('has commands that work, and print what it shows', () => {
    const pc = realComputer();
    for (const folder of ['examples', 'levels']) cpSync(folder, join(pc.folder, folder), { recursive: true });
    for (const { file, code } of examples) if (file) pc.write(file, code);
    for (const { line, shown } of examples.flatMap(commandsIn)) {
      const script = `rpz() { "$NODE" "$RPZ" "$@"; }; ${line}`;
      const env = { ...pc.env, NODE: process.execPath, RPZ };
      const printed = execFileSync('sh', ['-c', script], {
        cwd: pc.folder,
        env,
        input: '',
        encoding: 'utf8',
        timeout: 100_000,
      });
      expect(printed.split('\n'), line).toEqual(expect.arrayContaining(shown));
    }
  });
});
