import { expect, test } from 'vitest';
import { computer } from '../support/computer.ts';

test("piped lines are each player's throws in turn, and a held throw is in no answer", async () => {
  const lines = await computer().json(
    ['rps', '--two'],
    ['lizard', 'stats', 's', 'spock', 'rock', 'rock', '1', '3', '1'],
  );
  expect(JSON.stringify(lines.slice(0, 3))).not.toContain('lizard');
  expect(lines.map(({ state, error }) => error?.code ?? [state.rounds, state.turn])).toEqual([
    [0, 'player'],
    [0, 'opponent'],
    [0, 'opponent'],
    'ambiguous-gesture',
    [1, 'player'],
    [1, 'opponent'],
    [2, 'player'],
    [2, 'opponent'],
    [3, null],
  ]);
  expect(lines.at(-1).state).toMatchObject({
    ...{ status: 'won', wins: 2, draws: 1, losses: 0 },
    last: { player: 'rock', opponent: 'scissors', result: 'win' },
  });
});

test('at a terminal nothing typed is shown or hinted at, until the question after the match', async () => {
  const pc = computer();
  const pair = pc.sitDown(['rps', '--name', 'Ada', '--rival', 'Bob', '--mode', 'regular', '--best-of', '1']);
  await pair.answers('Ada, in secret: ', 'papre');
  await pair.answers('Type it again', 'paper');
  await pair.answers('Bob, in secret: ', 'scissors');
  await pair.answers('Bob wins the match, 1 - 0!\n\nPlay again?', 'yes');
  expect(pair.screen()).not.toMatch(/papre|paper|scissors|Did you mean/);
  await pair.sees('yes');
  await pair.answers('Ada, in secret: ', 'rock');
  await pair.answers('Bob, in secret: ', 'scissors');
  await pair.answers('Matches: Ada 1 - 1 Bob\n\nPlay again?', 'no');
  await pair.sees('[exit 0]');
  expect(pair.screen()).not.toMatch(/rock|scissors/);
  expect(await pc.json(['leaderboard'])).toEqual([[]]);
});

test("a long match ends with each one's habits", async () => {
  const throws = Array(30).fill(['rock', 'scissors']).flat();
  const { stdout } = await computer().rpz(['rps', '--two', '--best-of', '59', '--lang', 'it'], throws);
  expect(stdout).toMatch(/Giocatore A vince la partita, 30 - 0![\s\S]*Abitudini[\s\S]*Giocatore B ha/);
});

test('the menu offers a friend as an opponent', async () => {
  const person = computer().sitDown();
  await person.answers('Choose', 'player');
  await person.answers('Your name', 'Ada');
  await person.answers('Choose', 'more');
  await person.answers('12  A friend', '12');
  await person.answers("Your friend's name", 'ada');
  await person.answers('different names', 'Bob');
  await person.answers('Mode', '');
  await person.answers('Ada against Bob', 'quit');
  await person.answers('Choose', 'quit');
  await person.sees('[exit 0]');
});

test.each([
  ['--two --opponent rookie', "can't be used together"],
  ['--rival Bob --continue', "can't be used together"],
  ['--name Bob --rival bob', 'different names'],
])('rpz rps %s exits 2', async (flags, message) => {
  const { status, stderr } = await computer().rpz(['rps', ...flags.split(' ')]);
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(message) });
});
