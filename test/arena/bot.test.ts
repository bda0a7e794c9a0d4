import { expect, test } from 'vitest';
import { computer } from '../support/computer.ts';

const answers = (stdout) => stdout.split('\n').filter(Boolean);
const rounds = (count, saw) => Array.from({ length: count }, () => ['move', saw]).flat();

test('it answers each move and nothing else, learns, and stops at quit', async () => {
  const lines = ['new 3 20', ...rounds(20, 'saw rock'), 'quit', 'move'];
  const { status, stdout, stderr } = await computer().rpz(['rps', 'bot', 'mindreader', '--seed', '1'], lines);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(answers(stdout)).toHaveLength(20);
  expect(answers(stdout).slice(10)).toEqual(Array(10).fill('paper'));
});

test('in a recorded game it learns from what its seat really threw', async () => {
  // They copy our last throw, which only the second word tells.
  const own = [...'rppsrsspprsrrpsprsspsrppsrrspsrp'].map(
    (letter) => ({ r: 'rock', p: 'paper', s: 'scissors' })[letter],
  );
  const lines = own.slice(1).map((gesture, round) => `saw ${own[round]} ${gesture}`);
  const { stdout } = await computer().rpz(['rps', 'bot', 'mindreader', '--seed', '1'], ['new 3 40', ...lines, 'move']);
  expect(stdout).toBe('scissors\n');
});

test('a seed, given or in RPZ_SEED, repeats its throws; each match has its own mode and throws', async () => {
  const { rpz } = computer();
  const lines = ['new 5 40', ...rounds(40, 'saw spock'), 'new 3 40', ...rounds(40, 'saw rock')];
  const { stdout } = await rpz(['rps', 'bot', 'random', '--seed', '7'], lines);
  expect((await rpz(['rps', 'bot', 'random'], lines, { env: { RPZ_SEED: '7' } })).stdout).toBe(stdout);
  expect((await rpz(['rps', 'bot', 'random'], lines)).stdout).not.toBe(stdout);
  expect(new Set(answers(stdout).slice(0, 40)).size).toBe(5);
  expect(new Set(answers(stdout).slice(40)).size).toBe(3);
});

test('a bad line is explained on standard error, and the bot goes on', async () => {
  const lines = ['move', 'new 4 10', 'NEW 3 10\r', 'dance', 'saw spock', 'saw rock dragon', '', 'move'];
  const { status, stdout, stderr } = await computer().rpz(['rps', 'bot', 'rookie'], lines);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^(rock|paper|scissors)\n$/);
  expect(answers(stderr)).toEqual([
    expect.stringContaining('start a match first'),
    expect.stringContaining('GESTURES is 3 or 5'),
    expect.stringContaining('understands new, move, saw and quit'),
    expect.stringContaining('rock, paper or scissors'),
    expect.stringContaining('"saw rock dragon"'),
  ]);
});

test('an unknown name is a bad command line', async () => {
  const { status, stderr } = await computer().rpz(['rps', 'bot', 'mindreder']);
  expect(status).toBe(2);
  expect(stderr).toContain('mindreader?');
});
