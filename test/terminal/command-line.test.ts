import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { version } from '../../package.json';
import { computer } from '../support/cli.ts';
import { QUIET } from '../support/levels.ts';

test('through a pipe, rpz alone gives the help with examples', () => {
  expect(computer().rpz([])).toMatchObject({ status: 0, stdout: expect.stringMatching(/Usage: rpz[\s\S]*Examples:/) });
});

test('--version works on any command', () => {
  expect(computer().rpz(['lawn', 'level', 'list', '--version']).stdout).toBe(`${version}\n`);
});

describe('the language', () => {
  test.each([
    [['--lang', 'it', 'rps'], {}],
    [['rps', 'play', '--lang=it'], {}],
    [['rps'], { LC_ALL: 'it_IT.UTF-8' }],
  ])('is Italian with %j in %j', (args, env) => {
    expect(computer().rpz(args, ['sasso'], { env }).stdout).toMatch(/Tu: ✊ Sasso[\s\S]*Vittorie/);
  });

  test('changes the messages in JSON, and not the codes or words', () => {
    const [, refused, round] = computer().json(['rps', '--lang', 'it'], ['s', 'sasso']);
    expect(refused.error).toMatchObject({ code: 'ambiguous-gesture', message: 'Sasso o Spock?' });
    expect(round.state.last).toMatchObject({ player: 'rock', explanation: expect.stringContaining('Rock') });
  });
});

test.each([
  ['lwan', 'Did you mean "lawn"?'],
  ['lawn levle', 'Did you mean "level"?'],
  ['rps --nmae Ada', 'Did you mean --name?'],
  ['rps --mode hard', '--mode must be regular or extra'],
  ['rps --best-of 4', 'odd number from 1 to 999'],
  ['rps --best-of 3 --free', "can't be used together"],
  ['rps --opponent mindreeder', 'Did you mean mindreader?'],
  ['rps --name', 'needs a value'],
  ['rps play extra', '"extra" is one too many'],
  ['--lang fr rps', '--lang must be en or it'],
  ['lawn level check', '<file> is missing'],
  ['lawn daily --date 2026-02-30', 'must be a date'],
  ['lawn daily --date 2026-02', 'must be a date'],
  ['leaderboard --limit 0', '--limit must be from 1'],
  ['leaderboard --csv --json', "can't be used together"],
  ['lawn level new --waves 5,0', 'Each size in --waves must be from 1 to 5,000'],
])('rpz %s exits 2, saying why', (line, message) => {
  const { status, stderr } = computer().rpz(line.split(' '));
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(message) });
  expect(stderr).not.toMatch(/\n\s+at /);
});

test('a pipe gets no colour, even where CI is set', () => {
  expect(computer().rpz(['lawn'], ['skip'], { env: { CI: 'true' } }).stdout).not.toContain('\x1b');
});

test('each line is answered as soon as it is read, and Ctrl-C exits 130', async () => {
  const child = computer().start(['lawn', '--json']);
  await once(child.stdout, 'data');
  child.stdin.write('skip\n');
  expect(JSON.parse(await once(child.stdout, 'data')).state.turn).toBe(1);
  child.kill('SIGINT');
  expect((await once(child, 'exit'))[0]).toBe(130);
});

test('a finished match exits although input has not ended', async () => {
  const child = computer().start(['rps', '--json', '--best-of', '1', '--seed', 's']);
  child.stdin.write('rock\n'.repeat(30));
  expect((await once(child, 'exit'))[0]).toBe(0);
});

test('a closed pipe ends the program quietly', async () => {
  const pc = computer();
  const child = pc.start(['lawn', '--level', pc.write('quiet.xml', QUIET)]);
  const errors = child.stderr.toArray();
  child.stdin.write('skip\n'.repeat(5000));
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect([(await once(child, 'exit'))[0], (await errors).join('')]).toEqual([0, '']);
});

test('an endless line is refused, and the next is played', () => {
  const [, refused, played] = computer().json(['lawn'], ['x'.repeat(20_000_000), 'skip\r']);
  expect([refused.error.code, played.state.turn]).toEqual(['too-long', 1]);
});
