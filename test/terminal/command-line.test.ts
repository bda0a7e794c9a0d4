import { describe, expect, test } from 'vitest';
import { version } from '../../package.json';
import { computer } from '../support/computer.ts';

test('through a pipe, rpz alone gives the help with examples', async () => {
  expect(await computer().rpz([])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Usage: rpz[\s\S]*Examples:/),
  });
});

test('--version works on any command', async () => {
  expect((await computer().rpz(['lawn', 'level', 'list', '--version'])).stdout).toBe(`${version}\n`);
});

describe('the language', () => {
  test.each([
    [['--lang', 'it', 'rps'], {}],
    [['rps', 'play', '--lang=it'], {}],
    [['rps'], { LC_ALL: 'it_IT.UTF-8' }],
  ])('is Italian with %j in %j', async (args, env) => {
    expect((await computer().rpz(args, ['sasso'], { env })).stdout).toMatch(/Tu: ✊ Sasso[\s\S]*Vittorie/);
  });

  test('changes the messages in JSON, and not the codes or words', async () => {
    const [, refused, round] = await computer().json(['rps', '--lang', 'it'], ['s', 'sasso']);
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
])('rpz %s exits 2, saying why', async (line, message) => {
  const { status, stderr } = await computer().rpz(line.split(' '));
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(message) });
  expect(stderr).not.toMatch(/\n\s+at /);
});
