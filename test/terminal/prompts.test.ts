import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { computer, inTurn } from '../support/computer.ts';
import { ONE_ZOMBIE, repeat } from '../support/levels.ts';

test.each(['No', 'N', 'no '])('a best of 3 is played from the prompts, and %j ends it', async (no) => {
  const pc = computer();
  const rounds = (await pc.json(['rps', '--mode', 'regular', '--seed', 's'], repeat('r', 50))).length - 1;
  const terminal = pc.sitDown(['rps', '--seed', 's']);
  await terminal.answers('Your name', 'Ada');
  await terminal.answers('Mode [2]', 'reg');
  for (let round = 1; round <= rounds; round++) await terminal.answers(`Round ${round}.`, 'r');
  await terminal.answers('Play again?', no);
  await terminal.sees('[exit 0]');
  expect((await pc.json(['leaderboard']))[0]).toMatchObject([{ name: 'Ada', played: 1 }]);

  const again = pc.sitDown(['rps']);
  await again.answers('Enter for Ada', '');
  await again.sees('Mode [1]');
  await again.leave();
  await again.sees('[exit 0]');
});

test('the menu is short, its first match starts without a question, and the next asks for an opponent', async () => {
  const terminal = computer().sitDown();
  await terminal.answers('More…', '3');
  expect(terminal.screen().match(/^ +\d+ /gm)).toHaveLength(7);
  await terminal.answers('Round 1', 'quit');
  await terminal.answers('Choose', '3');
  await terminal.sees('Opponent [1]');
});

test('the menu switches player although its settings are damaged, and q leaves a list', async () => {
  const pc = computer();
  mkdirSync(pc.home);
  pc.write('home/settings.json', '{bad');
  const terminal = pc.sitDown();
  await terminal.answers('Choose', 'switch');
  await terminal.answers('Your name', 'Ada');
  await terminal.sees('settings.json is damaged');
  await terminal.answers('playing as Ada', 'lawn');
  await terminal.answers('Level [level]', 'q');
  await terminal.sees('playing as Ada');
  expect(readFileSync(join(pc.home, 'settings.json'), 'utf8')).toBe('{bad');
});

test('the daily puzzle offers the game of it that was left unfinished', async () => {
  const pc = computer();
  const daily = ['lawn', 'daily', '--date', '2026-12-25', '--name', 'Ada'];
  await pc.json(daily, ['', '']);
  await pc.json(['lawn', '--name', 'Ada'], ['']);
  const terminal = pc.sitDown(daily);
  await terminal.answers('Continue?', '');
  await terminal.sees('Turn ');
  expect(terminal.screen()).toContain('Turn 2 ');
});

test('declining "Continue?" keeps the earlier game; saving over its save asks first', async () => {
  const pc = computer();
  await pc.json(['lawn', '--name', 'Ada'], ['', '', 'save mine']);
  const terminal = pc.sitDown(['lawn', '--name', 'Ada']);
  await terminal.answers('Continue?', 'n');
  await terminal.answers('Turn 0', 'save mine');
  await terminal.answers('Replace it?', '');
  await terminal.sees('Not saved.');
  await terminal.leave();
  await terminal.sees('[exit 0]');
  expect(
    await inTurn(
      [['--continue'], ['--load', 'mine']],
      async (args) => (await pc.json(['lawn', '--name', 'Ada', ...args]))[0].state.turn,
    ),
  ).toEqual([2, 2]);
});

test('a lost game offers the review, and a retry from the turn that it finds', async () => {
  const pc = computer();
  await pc.json(['lawn', '--name', 'Ada', '--level', pc.write('one.xml', ONE_ZOMBIE)], repeat('', 18));
  const terminal = pc.sitDown(['lawn', '--name', 'Ada', '--continue']);
  await terminal.answers('Turn 18', '');
  await terminal.answers('"review"', 'review');
  await terminal.answers('Retry from there?', 'y');
  await terminal.sees('Turn 18');
  expect(terminal.screen()).toContain('A win was found after turn 18');
});

test('the builder checks each answer as it is given', async () => {
  const pc = computer();
  const terminal = pc.sitDown(['lawn', 'level', 'new']);
  await terminal.answers('Name of the level', 'Città 🌻');
  await terminal.answers('Number of waves', 'two');
  await terminal.answers('must be a whole number', '2');
  await terminal.answers('wave 1', '0');
  await terminal.answers('must be from 1 to 5,000', '5');
  await terminal.answers('wave 2', '10');
  await terminal.answers('Watch the solution?', 'y');
  await terminal.answers('Enter for the next turn', '');
  await terminal.answers('Move 1 of', 'q');
  await terminal.sees('[exit 0]');
  expect((await pc.json(['lawn', '--level', 'città 🌻']))[0].state).toMatchObject({ waves: 2, remaining: 5 });
});
