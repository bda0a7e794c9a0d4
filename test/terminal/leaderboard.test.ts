import { expect, test } from 'vitest';
import { openStore } from '../../src/node/store/store.ts';
import { computer, inTurn } from '../support/computer.ts';
import { ONE_ZOMBIE, repeat } from '../support/levels.ts';

async function withWins(wins) {
  const pc = computer();
  const store = openStore(pc.home);
  for (const [player, count] of Object.entries(wins)) {
    for (let game = 0; game < count; game++) {
      await store.recordResult({
        kind: 'rps',
        id: `game${game}`,
        player,
        won: true,
        mode: 'extra',
        opponent: 'rookie',
      });
    }
  }
  return pc;
}
const ranking = async (pc, ...args) =>
  (await pc.json(['leaderboard', ...args]))[0].map(({ rank, name }) => `${rank} ${name}`);

test('a finished match is recorded under the name as first given', async () => {
  const pc = computer();
  const results = await inTurn(
    ['Zoë', ' ZOE\u0308 '],
    async (name) =>
      (await pc.json(['rps', '--name', name, '--opponent', 'rookie', '--seed', 's'], repeat('rock', 99))).at(-1).state
        .status,
  );
  const won = results.filter((status) => status === 'won').length;
  expect((await pc.json(['leaderboard']))[0]).toMatchObject([
    { rank: 1, name: 'Zoë', won, played: 2, against: { rookie: { won, played: 2 } } },
  ]);
});

test('a lawn game lost, undone and won counts once, as won', async () => {
  const pc = computer();
  await pc.json(
    ['lawn', '--name', 'Ada', '--level', pc.write('one.xml', ONE_ZOMBIE)],
    [...repeat('', 19), 'restart', 'p 0 2', 'finish', 'restart', ...repeat('', 19)],
  );
  expect((await pc.json(['leaderboard', '--game', 'lawn']))[0]).toMatchObject([
    { name: 'Ada', won: 1, played: 1, score: 0 },
  ]);
});

test('equal scores share a rank, which a search keeps', async () => {
  const pc = await withWins({ Bob: 2, Ada: 2, Zoë: 1 });
  expect(await ranking(pc)).toEqual(['1 Ada', '1 Bob', '3 Zoë']);
  expect([
    await ranking(pc, '--search', 'OE'),
    await ranking(pc, '--search', '%'),
    await ranking(pc, '--limit', '1'),
  ]).toEqual([['3 Zoë'], [], ['1 Ada']]);
  expect((await pc.rpz(['leaderboard', '--search', 'zoe'])).stdout).toContain('against Rookie: 1 of 1');
});

test('names are shown as typed, line up, and stay text in a spreadsheet', async () => {
  const pc = await withWins({ '=1+1': 5, '<b>Al</b>': 4, "O'Neil; --": 3, '-2,"x"': 2, 字字: 1 });
  expect(
    (await pc.rpz(['leaderboard', '--game', 'rps'])).stdout
      .split('\n')
      .slice(3, 8)
      .map((line) => line.replace(/ {7}\d {7}0.*/, '')),
  ).toEqual([
    '   1  =1+1          5',
    '   2  <b>Al</b>     4',
    "   3  O'Neil; --    3",
    '   4  -2,"x"        2',
    '   5  字字          1',
  ]);
  expect((await pc.rpz(['leaderboard', '--csv'])).stdout.split('\n').slice(1, 5)).toEqual([
    "1,'=1+1,5,5,0,5,0",
    '2,<b>Al</b>,4,4,0,4,0',
    `3,"O'Neil; --",3,3,0,3,0`,
    `4,"'-2,""x""",2,2,0,2,0`,
  ]);
});

test('a renamed player keeps their results and saves; a removed one leaves nothing', async () => {
  const pc = await withWins({ Ada: 2, Bob: 1 });
  await pc.json(['lawn', '--name', 'Ada'], ['skip', 'save mine']);
  expect(await pc.rpz(['player', 'rename', 'ada', 'BOB'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already a player'),
  });
  await pc.rpz(['player', 'rename', 'ada', 'Grace']);
  expect((await pc.json(['player', 'grace']))[0]).toMatchObject({ name: 'Grace', rps: { won: 2 } });
  expect((await pc.json(['lawn', '--name', 'Grace', '--load', 'mine']))[0].state).toMatchObject({
    turn: 1,
    player: 'Grace',
  });

  await pc.rpz(['player', 'remove', 'Grace']);
  expect([await ranking(pc), await pc.json(['lawn', 'saves', '--name', 'Grace'])]).toEqual([
    ['1 Bob'],
    [{ saves: [], unfinished: [] }],
  ]);
  expect(await pc.rpz(['player', 'Bbo'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Did you mean "Bob"?'),
  });
});
