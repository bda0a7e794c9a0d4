// What programs were promised by release 7e12125. Additions pass; whatever is taken away or changed fails.

import { describe, expect, test } from 'vitest';
import { openStore } from '../../src/node/store/store.ts';
import { buildProgram } from '../../src/terminal/program/program.ts';
import { Terminal } from '../../src/terminal/terminal.ts';
import * as program from '../fixtures/v1/7e12125/program.ts';
import { serveStore } from '../store/stores.ts';
import { computer } from '../support/computer.ts';
import { WORDS } from '../support/words.ts';
import { expectAsPromised, promisedPart, recording, replay } from './recordings.ts';
import { commandSurface, commandsOf } from './surface.ts';

const programIn = (language) => buildProgram(new Terminal({}, process, WORDS[language], false), ['club']);

test('the commands and flags are all there', async () => {
  expectAsPromised(commandSurface(await programIn('en')), recording('flags'));
});

describe('a program that uses the library', () => {
  test.each(Object.entries(recording('library')))('finds the same %s', (part, promised) => {
    expectAsPromised({ ...program }[part](), promised);
  });
});

describe.each(['commands', 'routes', 'frozen'])('%s', (name) => {
  test.each(Object.entries(recording(name)))('%s', async (_, steps) => {
    const pc = computer();
    await replay(steps, pc, (await serveStore(openStore(pc.home))).url);
  });
});

describe('an answer is as promised', () => {
  const promised = {
    id: { $any: 'string' },
    moves: [1, 2],
    levels: { $includes: [{ id: 'a' }] },
    head: { $json: { at: 1 } },
  };
  const answer = {
    id: 'x',
    moves: [1, 2],
    levels: [{ id: 'b' }, { id: 'a', par: 3 }],
    head: '{"at":1,"more":2}',
    more: 1,
  };

  test('with more fields, and more items where a list may grow', () => expectAsPromised(answer, promised));

  test.each([
    { id: 1 },
    { id: undefined },
    { moves: [1] },
    { moves: [2, 1] },
    { moves: [1, 2, 3] },
    { levels: [{ id: 'b' }] },
    { head: '{"at":2}' },
  ])('but not with %o', (change) => {
    expect(promisedPart({ ...answer, ...change }, promised)).not.toEqual(promised);
  });
});

test.each([
  ['en', 'Examples:'],
  ['it', 'Esempi:'],
])('every command has help with examples, in %s', async (language, heading) => {
  for (const { path, command } of commandsOf(await programIn(language))) {
    let help = '';
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    expect(help.split(heading)[1], path).toContain(path);
  }
});
