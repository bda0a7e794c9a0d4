import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DOC_PAGES, examplesIn, patternOf, transcriptsIn } from '../support/docs.ts';

describe.each(DOC_PAGES)('%s', (page) => {
  test('links only to files and headings that exist', () => {
    const links = [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)];
    const broken = links.filter(([, path, anchor]) => {
      const file = path ? join(dirname(page), path) : page;
      return (
        !existsSync(file) ||
        (anchor &&
          !new RegExp(`^#+ ${anchor.replaceAll('-', '.')}$`, 'im').test(
            readFileSync(file, 'utf8').replace(/[',:`]/g, ''),
          ))
      );
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });

  test('shows the output of every rpz command, in a console block, where docs.cli.test.ts can check it', () => {
    // A server doesn't end by itself, and has tests of its own.
    const scripts = examplesIn(page).filter(({ language }) => language === 'sh');
    const bare = scripts.flatMap(({ code }) => code.match(/^rpz (?!web(?! --export)|club (serve|worker)).*/gm) ?? []);
    const elided = transcriptsIn(page).filter(({ shown }) => shown.join('') === '…');
    expect([...bare, ...elided]).toEqual([]);
  });
});

test.each([
  ['a\nb\nc 12\n', true],
  ['a\nc \n', true],
  ['c 12\na\n', false],
  ['a\nc 12\nd\n', false],
  ['aa\nc 12\n', false],
  ['', false],
])('output %j is what "a", "…", "c …" shows: %s', (output, matches) => {
  expect(patternOf(['a', '…', 'c …']).test(output)).toBe(matches);
});
