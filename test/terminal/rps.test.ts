import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { computer } from '../support/computer.ts';
import { repeat } from '../support/levels.ts';

test('piped, it is one match of Extra, with every seal true and no record', async () => {
  const pc = computer();
  const replies = (await pc.json(['rps', '--seed', 's'], repeat('spock', 50))).map(({ state }) => state);
  expect(replies[0]).toMatchObject({ mode: 'extra', status: 'playing', rounds: 0, last: null });
  expect(replies.at(-1)).toMatchObject({
    status: expect.stringMatching(/won|lost/),
    seal: null,
    rounds: replies.length - 1,
  });
  const opened = replies
    .slice(1)
    .map(({ last }) => createHash('sha256').update(`${last.computer}:${last.nonce}`).digest('hex'));
  expect(opened).toEqual(replies.slice(0, -1).map(({ seal }) => seal));
  expect(await pc.json(['leaderboard'])).toEqual([[]]);
});

test('what is not a gesture gets the choices, and plays no round', async () => {
  const [, ...replies] = await computer().json(
    ['rps', '--mode', 'regular'],
    ['dragon', '9', '', 'lizard', 'help', 'rules', 'stats', 'quit', 'rock'],
  );
  for (const { error } of replies.slice(0, 4)) {
    expect(error).toMatchObject({
      code: 'unknown-gesture',
      message: expect.stringContaining('Rock, Paper or Scissors'),
    });
  }
  expect(replies.slice(4).map(({ state }) => state.rounds)).toEqual([0, 0, 0, 0]);
});

test('typos get suggestions', async () => {
  const { stdout } = await computer().rpz(['rps'], ['s', 'papre', 'stast']);
  expect(stdout.replaceAll('\n', ' ')).toMatch(/Scissors or Spock\?.*Did you mean Paper\?.*Did you mean "stats"\?/);
});

test('--continue brings back the score and the sealed throw, and the lifetime counts unfinished matches', async () => {
  const pc = computer();
  const args = ['rps', '--name', 'Ada'];
  const left = (await pc.json([...args, '--free'], repeat('rock', 3))).at(-1);
  await pc.json([...args, '--free'], []);
  const [resumed, , stats] = await pc.json([...args, '--continue'], ['paper', 'stats']);
  expect(resumed.state).toEqual(left.state);
  expect(stats.lifetime.rounds).toBe(4);
  expect(await pc.rpz(['rps', '--continue'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Guest has no'),
  });
});

test.each(['en', 'it'])('in %s a match keeps to a window of 40 columns', async (language) => {
  const person = computer().sitDown(['rps', '--best-of', '1', '--seed', 'x', '--lang', language], { columns: 40 });
  await person.answers(':', 'Ada');
  await person.answers('[2]', '');
  for (const line of ['help', 'rules', 'stats', 'habits', '1']) await person.answers('> ', line);
  await person.sees('/n]');
  // A seal's proof is for copying, and a question is followed by what is typed.
  const lines = person.screen().split('\n').slice(1);
  expect(lines.filter((line) => line.length > 40 && !/[\da-f]{32}/.test(line))).toEqual([]);
});
