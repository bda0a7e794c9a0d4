import { expect, test } from 'vitest';
import { playBotGame } from '../../src/lawn/arena/game.ts';
import { rankLawnBots } from '../../src/lawn/arena/standings.ts';
import { builtInLevel } from '../../src/lawn/built-in.ts';
import { dealLevel } from '../../src/lawn/level/deal.ts';

const level = dealLevel(builtInLevel('level'), '1');
const answering = (...answers) => {
  const prompts = [];
  return Object.assign(async (prompt) => answers[prompts.push(prompt) - 1] ?? 'skip', { prompts });
};

test('a bot is shown the level once and the state at every turn, until the lawn falls', async () => {
  const bot = answering('Sunflower (0, 2)\r');
  const { outcome } = await playBotGame(level, bot);
  const [first, second] = bot.prompts;
  expect(outcome).toEqual({ status: 'lost', turns: bot.prompts.length, fault: null });
  expect(first.level.plants.sunflower.cost).toBe(50);
  expect(first.level.schedule.map(({ wave }) => wave)).toEqual([1, 2, 3]);
  expect(second).toEqual({ state: expect.objectContaining({ turn: 1 }) });
  expect(second.state.plants).toMatchObject([{ type: 'sunflower', x: 0, y: 2 }]);
});

test.each([
  ['remove 1 1', { code: 'refused-move', text: 'remove 1 1', problem: { code: 'no-plant' } }],
  ['undo', { code: 'refused-move', problem: { code: 'unknown-command' } }],
  [{ code: 'timed-out', seconds: 1 }, { code: 'timed-out' }],
])('%j forfeits the game', async (answer, fault) => {
  const { outcome } = await playBotGame(level, answering('skip', answer));
  expect(outcome).toMatchObject({ status: 'forfeited', turns: 1, fault });
});

test('a game is stopped at the most turns', async () => {
  expect((await playBotGame(level, answering(), 3)).outcome).toEqual({ status: 'stopped', turns: 3, fault: null });
});

test('bots are ranked by games won, then by turns in the games that they lost', () => {
  const bot = (name, ...games) => ({ name, games: games.map(([status, turns]) => ({ status, turns })) });
  expect(
    rankLawnBots([
      bot('staller', ['stopped', 1000], ['forfeited', 999]),
      bot('steady', ['lost', 60], ['lost', 63]),
      bot('twin', ['lost', 63], ['lost', 60]),
      bot('winner', ['won', 90], ['lost', 5]),
    ]),
  ).toEqual([
    { rank: 1, name: 'winner', won: 1, survived: 5, forfeits: 0 },
    { rank: 2, name: 'steady', won: 0, survived: 61.5, forfeits: 0 },
    { rank: 2, name: 'twin', won: 0, survived: 61.5, forfeits: 0 },
    { rank: 4, name: 'staller', won: 0, survived: 0, forfeits: 1 },
  ]);
});
