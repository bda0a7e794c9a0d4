import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { readCommand, runtimesIn } from '../../src/node/arena/finding/command.ts';
import { findBots } from '../../src/node/arena/finding/find-bots.ts';
import { readJava } from '../../src/node/arena/java.ts';
import { scratch } from '../support/scratch.ts';
import { writeAll } from './bots.ts';

const PLAY = 'def play(mine, theirs): pass\n';
const READS = 'import sys\nfor line in sys.stdin: pass\n';
const MAIN = 'class A { public static void main(String[] a) { new Brain(); } }';

function folderOf(files) {
  const folder = scratch();
  writeAll({ folder }, files);
  return folder;
}

test.each([
  [{ 'a/b/c/only.py': '' }, { ada: 'a/b/c/only.py' }],
  [{ 'setup.py': '', 'src/player.py': PLAY, 'tests/test_it.py': `import player\n${PLAY}` }, { ada: 'src/player.py' }],
  [{ 'player.py': `import brain\n${READS}`, 'brain.py': PLAY }, { ada: 'player.py' }],
  [{ 'run.py': 'from engine import go\ngo()', 'engine.py': READS }, { ada: 'run.py' }],
  [{ 'bot.py': 'class Bot: pass', 'main.py': `import bot\n${READS}` }, { ada: 'main.py' }],
  [{ 'Bot.java': 'class Bot {}', 'x/Brain.java': '', 'Game.java': MAIN }, { ada: 'Game.java' }],
  [{ 'new.py': PLAY, 'old/v1.py': PLAY, 'env/pyvenv.cfg': '', 'env/bot.py': PLAY }, { ada: 'new.py' }],
  [
    { 'v1/bot.py': PLAY, 'v2/bot.py': PLAY, 'v2/main.py': PLAY },
    { 'ada/v1/bot': 'v1/bot.py', 'ada/v2/bot': 'v2/bot.py' },
  ],
  [
    { 'one.py': PLAY, 'two.js': 'export function play() {}', 'notes.py': '' },
    { 'ada/one': 'one.py', 'ada/two': 'two.js' },
  ],
])("in a student's folder of %j, the bots are %j", (files, expected) => {
  const folder = scratch();
  writeAll({ folder }, files, 'ada');
  const { bots } = findBots(folder).value;
  const paths = bots.map(({ name, source }) => [
    name,
    relative(join(folder, 'ada'), source.path).replaceAll('\\', '/'),
  ]);
  expect(Object.fromEntries(paths)).toEqual(expected);
});

test("every entry of a class's folder is a bot, or is skipped with its cause", () => {
  const names = [
    '.git/x.js',
    '__MACOSX/a.py',
    'a.zip',
    'b.py.txt',
    'c.ipynb',
    'D.class',
    'e.rb',
    'f.pdf',
    'g/g.docx',
    'H.PY',
  ];
  const folder = folderOf({ ...Object.fromEntries(names.map((name) => [name, ''])), 'A.java': MAIN, 'Brain.java': '' });
  mkdirSync(join(folder, 'i'));
  symlinkSync('nowhere', join(folder, 'j.py'));
  const { bots, skipped } = findBots(folder).value;
  expect(bots.map(({ name }) => name)).toEqual(['A', 'H']);
  expect(Object.fromEntries(skipped.map(({ path, code }) => [basename(path), code]))).toEqual({
    '.git': 'hidden',
    __MACOSX: 'generated',
    'a.zip': 'archive',
    'b.py.txt': 'extra-extension',
    'Brain.java': 'part',
    'c.ipynb': 'notebook',
    'D.class': 'compiled',
    'e.rb': 'other-language',
    'f.pdf': 'not-a-program',
    g: 'no-program',
    i: 'empty-folder',
    'j.py': 'broken-link',
  });
});

// Other systems allow no such name.
test.runIf(process.platform === 'linux')("a name that isn't UTF-8 is skipped with that cause", () => {
  const folder = folderOf({ 'ada.py': PLAY, 'bo/notes.txt': '' });
  for (const name of ['niccolò.py', 'bo/perché.py']) writeFileSync(Buffer.from(join(folder, name), 'latin1'), PLAY);
  expect(findBots(folder).value.skipped.map(({ path, code }) => [relative(folder, path), code])).toEqual([
    ['bo', 'no-program'],
    ['bo/perch\uFFFD.py', 'garbled-name'],
    ['niccol\uFFFD.py', 'garbled-name'],
  ]);
});

test.each([
  ['// public class No {\nclass Part {} public final class Bot { static void main(String[] a) {} }', 'Bot.java', 'Bot'],
  ['package a.b;\nclass Bot { String s = "}"; class In {} void main() {} }', join('a', 'b', 'ada.java'), 'a.b.Bot'],
  ['record Pair() {}\nvoid main() {}', 'ada.java', 'ada'],
])('ada.java with %j is compiled as %s and started as %s', (text, place, mainClass) => {
  expect(readJava(join(folderOf({ 'ada.java': text }), 'ada.java'))).toMatchObject({ place, mainClass });
});

test.each([
  ['ruby "my bot.rb" --table=t.csv > marks.csv 2>/dev/null', ['ruby'], ['my bot.rb', 't.csv']],
  ['cd ada && X=1 sh -c "perl bot.pl"', ['cd', 'sh', 'perl'], ['ada', join('ada', 'bot.pl')]],
  ['timeout 9 node ada/bot.pl', ['timeout', 'node'], [join('ada', 'bot.pl')]],
  ['python3 -c "print(open(\'marks.csv\'), 1 / 2)" / ~/', ['python3'], []],
])('%s runs %j and names %j', (command, programs, files) => {
  const folder = folderOf({ 'my bot.rb': '', 't.csv': '', 'marks.csv': '', 'ada/bot.pl': '' });
  expect(readCommand(command, folder)).toEqual({ programs, files: files.map((file) => join(folder, file)) });
});

test('a script asks for runtimes by name, and for no path', () => {
  const folder = folderOf({ run: '#!/usr/bin/env bash\njavac Bot.java && exec java Bot\n/home/teacher/python3 x\n' });
  expect(runtimesIn(join(folder, 'run'))).toEqual(['bash', 'javac', 'java']);
});
