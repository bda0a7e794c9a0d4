import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseLevel } from '../../src/lawn/level/parse.ts';
import { computer } from '../support/computer.ts';
import { ONE_ZOMBIE } from '../support/levels.ts';

const EDIT = ['lawn', 'level', 'edit'];
const levelIn = (pc, file) => parseLevel(readFileSync(join(pc.folder, file)), file).value;

test('a puzzle with the second set, standing zombies and a move limit is kept as it is typed', async () => {
  const pc = computer();
  const lines = ['place Screen Door Zombie (5, 2) 8', 'vz 6 1', 'do 7 1', 'remove 7 1', 'torchwood 2 2'];
  const settings = [
    'offer snow pea, g',
    'mowers none',
    'sun 250',
    'moves 2',
    'name Detour & back',
    'tip Mind the door',
  ];
  const replies = await pc.json([...EDIT, 'puzzle.xml'], [...lines, ...settings]);
  expect(replies.filter(({ ok }) => !ok)).toEqual([]);
  expect(levelIn(pc, 'puzzle.xml')).toEqual({
    name: 'Detour & back',
    tip: 'Mind the door',
    sun: 250,
    moves: 2,
    plants: ['snowpea', 'garlic'],
    mowers: [],
    planted: [{ type: 'torchwood', x: 2, y: 2 }],
    standing: [
      { type: 'screendoor', x: 5, y: 2, health: 8 },
      { type: 'vaulter', x: 6, y: 1 },
    ],
    waves: [{ kind: 'listed', zombies: [] }],
  });
});

test('waves are added, filled and dropped, in Italian too, and undone', async () => {
  const pc = computer();
  const lines = [
    'send minatore qualsiasi 3 2',
    'send secchio 1 1',
    'unsend 1 1',
    'wave 2 7',
    'wave 3 9',
    'drop',
    'drop',
  ];
  const { stdout } = await pc.rpz([...EDIT, 'w.xml', '--lang', 'it'], [...lines, 'annulla']);
  expect(stdout).toContain('Ondata 1 di 2: 2 × Zombie minatore in una corsia qualsiasi al turno 3.');
  expect(levelIn(pc, 'w.xml').waves).toEqual([
    { kind: 'listed', zombies: [{ type: 'digger', turn: 3, count: 2 }] },
    { kind: 'classic', size: 7 },
  ]);
});

test('a bad line names its cause and changes nothing', async () => {
  const pc = computer();
  const refusals = {
    'vaulter 9 0': 'X must be from 0 to 8',
    'vaulter 1 0 13': 'The health must be from 1 to 12',
    'garlic 1 0 2': 'as in "place vaulter 6 2"',
    'moves 0': 'The move limit must be from 1',
    'send garlic 1 1': '"garlic" is not a zombie',
    'offer torchwod': 'Did you mean "torchwood"?',
    'valuter 1 1': 'Did you mean "vaulter"?',
    'wave 3': 'The wave must be from 1 to 2',
    'send z 1 1 5000': 'at most 5,000 zombies',
    'remove 4 4': 'nothing there',
    name: 'A name has 1 to',
    redo: 'nothing to redo',
  };
  const [, ...replies] = await pc.json([...EDIT, pc.write('one.xml', ONE_ZOMBIE)], Object.keys(refusals));
  expect(replies.map(({ error }) => error?.message)).toEqual(
    Object.values(refusals).map((said) => expect.stringContaining(said)),
  );
  expect(readFileSync(join(pc.folder, 'one.xml'), 'utf8')).toBe(ONE_ZOMBIE);
});

test('a level without a zombie is not written, and says so', async () => {
  const pc = computer();
  expect((await pc.rpz([...EDIT, 'l.xml'], ['p 0 0'])).stdout).toContain('Wave 1 needs a zombie');
  expect(existsSync(join(pc.folder, 'l.xml'))).toBe(false);
});

test("the solver's turns become the par, and a play-test counts for nothing", async () => {
  const pc = computer();
  const lines = ['z 8 2', 'mowers none', 'offer p', 'moves 1', 'check', 'par', 'play', 'p 0 2', 'quit'];
  expect((await pc.rpz([...EDIT, 'Mine'], lines)).stdout).toMatch(/can be won: in 5 turns[\s\S]*Par 5[\s\S]*You won/);
  expect((await pc.json(['lawn', 'level', 'expand', 'mine']))[0].xml).toContain('par="5"');
  expect((await pc.json(['lawn', 'saves']))[0].unfinished).toEqual([]);
});

test('nothing is replaced unasked: not a change from elsewhere, a bad file, a namesake or a built-in level', async () => {
  const pc = computer();
  const terminal = pc.sitDown([...EDIT, pc.write('one.xml', `<!-- mine -->${ONE_ZOMBIE}`)]);
  await terminal.answers('without its comments', 'y');
  await terminal.sees('quit.');
  pc.write('one.xml', 'theirs');
  await terminal.answers('edit>', 'sun 5');
  await terminal.answers('Another program has changed', `save ${pc.write('two.xml', 'precious')}`);
  await terminal.answers('already exists', 'n');
  await terminal.answers('left as it is', 'save Copy');
  await terminal.sees('rpz lawn --level Copy');
  expect((await pc.rpz([...EDIT, 'two.xml'], ['z 1 1'])).status).toBe(1);
  expect((await pc.rpz([...EDIT, 'first-pea'], ['z 1 1'])).stderr).toContain('level keep first-pea');
  expect(['one.xml', 'two.xml'].map((file) => readFileSync(join(pc.folder, file), 'utf8'))).toEqual([
    'theirs',
    'precious',
  ]);
});

test('a person who is asked for waves may choose the editor', async () => {
  const pc = computer();
  const terminal = pc.sitDown(['lawn', 'level', 'new', 'l.xml']);
  await terminal.answers('Number of waves', 'edit');
  await terminal.answers('edit>', 'digger 8 0');
  await terminal.sees('DZ = 12');
  expect(levelIn(pc, 'l.xml').standing).toEqual([{ type: 'digger', x: 8, y: 0 }]);
});

test('a maker of a tactic is told how many lines win, and which condition fails', async () => {
  const { rpz, json } = computer();
  const position = ['bucket 4 3', 'football 6 3', 'football 5 3', 'offer hs p pm', 'sun 175', 'tactic'];
  const [sound, , open] = (
    await json(['lawn', 'level', 'edit', 'Mines'], [...position, 'check', 'send z any 9', 'check'])
  ).slice(-3);
  expect(sound.check.tactic).toEqual({ lines: expect.any(Number), wins: 1, faults: [] });
  expect(open.check.tactic.faults).toContain('open-lanes');

  const { stdout } = await rpz(['lawn', 'level', 'edit', 'Mines'], ['tactic', 'wallnut 0 0', 'check']);
  expect(stdout).toMatch(
    /Winning lines: 1 of [\d,]+\. It is not a sound tactic yet:\n- The Wall-nut at \(0, 0\) is idle/,
  );
});
