import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { realComputer } from '../support/cli.ts';
import { scoresOf, writeAll } from './bots.ts';

const ARENA = ['rps', 'arena', '--timeout', '30', '--throws', '10', '--matches', '2'];
const throwing = (gesture) => `function play() { return '${gesture}'; }`;

test('a neighbour shadows nothing, and a Java bot may be in two files', { tags: ['python', 'java'] }, () => {
  const machine = realComputer();
  const files = {
    'random.py': 'import random\ndef play(mine, theirs): return random.choice(["paper"])',
    'ada.py': 'import random, sys\nfor line in sys.stdin:\n  if line == "move\\n": print(random.choice(["paper"]))',
    'bo/src/player.java': `\uFEFFpackage game; import java.util.*;
      public class Player { public static void main(String[] arguments) {
        for (Scanner in = new Scanner(System.in); in.hasNextLine(); ) if (in.nextLine().equals("move")) Brain.play();
      } }`,
    'bo/src/Brain.java': 'package game; class Brain { static void play() { System.out.println("paper"); } }',
    'cy.zip': '',
  };
  writeAll(machine, files, 'class');
  const [result] = machine.json([...ARENA, 'class', '--against', machine.write('rock.js', throwing('rock'))]);
  expect(scoresOf(result)).toEqual({ ada: 1000, bo: 1000, random: 1000 });
  expect(result.skipped).toEqual([{ path: join('class', 'cy.zip'), code: 'archive', reason: expect.any(String) }]);
});

test('a bot that fails to open three times is not started again, on any number of cores', () => {
  const { folder, rpz, write } = realComputer();
  const bot = write('dead.js', "require('fs').appendFileSync('starts', '.'); process.exit(3);");
  const { stdout } = rpz([...ARENA, 'random', 'rookie', bot, 'statue', 'parrot', '--jobs', '3']);
  expect(stdout).toMatch(/dead forfeited 8 matches: exited with status 3\n.*\n +not started for 5 of them/);
  expect(readFileSync(join(folder, 'starts'), 'utf8')).toBe('...');
});

test('a plain run on a folder points to --sandbox and --ladder, which ranks by rungs', () => {
  const machine = realComputer();
  writeAll(machine, { 'rock.js': throwing('rock'), 'notes.txt': '' }, 'class');
  const plain = machine.rpz([...ARENA, 'class', 'random']);
  expect(plain.stderr.match(/--sandbox/g)).toHaveLength(1);
  expect(plain.stdout).toMatch(/notes.txt was skipped[\s\S]*--ladder/);
  const [{ bots }] = machine.json([...ARENA, 'random', 'mindreader', '--ladder', '--throws', '300', '--seed', '1']);
  expect(bots.map(({ name, rungs }) => [name, Math.min(rungs, 8)])).toEqual([
    ['mindreader', 8],
    ['random', 0],
  ]);
});

test('--keep plays only what is missing, changed or damaged, with the seed that it kept', () => {
  const machine = realComputer();
  writeAll(machine, { 'ada.js': "exports.play = require('./part.js');", 'part.js': "module.exports = () => 'rock';" });
  const run = (...more) => machine.json([...ARENA, 'ada.js', 'random', 'rookie', '--keep', 'kept', ...more])[0];
  const first = run();
  expect([first.recalled, run()]).toEqual([0, { ...first, recalled: 6 }]);

  const kept = join(machine.folder, 'kept', 'results');
  const file = join(kept, readdirSync(kept)[0]);
  writeFileSync(file, readFileSync(file, 'utf8').replace('"nets":[', '"nets":[1'));
  expect(run()).toEqual({ ...first, recalled: 4 });

  machine.write('part.js', "module.exports = () => 'paper';");
  expect(run()).toMatchObject({ seed: first.seed, recalled: 2 });
  expect(run('--throws', '11').recalled).toBe(0);
});

test('--keep tries again a bot that lacked a package, and not one that is merely wrong', () => {
  const machine = realComputer();
  writeAll(machine, { 'needy.js': "exports.play = require('best');", 'wrong.js': 'const play = () => null.x;' });
  const run = () => machine.json([...ARENA, 'needy.js', 'wrong.js', '--against', 'statue', '--keep', 'kept'])[0];
  expect(scoresOf(run())).toEqual({ needy: -1000, wrong: -1000 });
  writeAll(machine, { 'node_modules/best/index.js': "module.exports = () => 'paper';" });
  const again = run();
  expect([again.recalled, scoresOf(again)]).toEqual([2, { needy: 1000, wrong: -1000 }]);
});

test('the lawn arena ranks the examples, and each game can be watched', { tags: ['python', 'java'] }, () => {
  const { json, write } = realComputer();
  const rash = write('rash.js', "const play = (state) => (state.turn < 2 ? 'skip' : 'remove 0 0');");
  const args = ['lawn', 'arena', resolve('examples/lawn-bots'), rash, '--seed', '1', '--timeout', '30'];
  const [{ bots, games }] = json([...args, '--level', 'endless', 'first-pea', '--seeds', '1']);
  expect(bots.map(({ name, won, forfeits }) => [name, won, forfeits])).toEqual([
    ['gardener', 1, 0],
    ['lookout', 1, 0],
    ['Planner', 0, 0],
    ['rash', 0, 2],
  ]);
  expect(games.at(-1)).toMatchObject({ status: 'forfeited', turns: 2, reason: expect.stringContaining('no plant at') });
  expect(bots[0].survived).toBe(games[0].turns);
  expect(json(['lawn', 'watch', games[0].code])[0].moves).toHaveLength(games[0].turns);
});
