import { expect, test } from 'vitest';
import { CAMPAIGNS } from '../../src/lawn/campaign.ts';
import { wins } from '../../src/lawn/generate/auto-play.ts';
import { GREEDY_PLAYERS } from '../../src/lawn/generate/greedy.ts';
import { HABITS, habitPlayer } from '../../src/lawn/generate/habits.ts';
import { shippedLine } from '../../src/lawn/solver/shipped.ts';
import { solve } from '../../src/lawn/solver/solve.ts';
import { startOf } from '../../src/lawn/state.ts';
import { dealt } from '../solver/support.ts';

const SECOND = CAMPAIGNS.second;
const HABIT_PLAYERS = HABITS.map(habitPlayer);

const isWonBy = (players, level) => players.some((player) => wins(startOf(level), player));

test('no habit wins any level', () => {
  expect(SECOND.filter((id) => isWonBy(HABIT_PLAYERS, dealt(id)))).toEqual([]);
});

test('greedy players together win at most half of the levels, and none of the last twelve', () => {
  const won = SECOND.filter((id) => isWonBy(GREEDY_PLAYERS, dealt(id)));
  expect(won.length).toBeLessThanOrEqual(SECOND.length / 2);
  expect(won.filter((id) => SECOND.slice(-12).includes(id))).toEqual([]);
});

const NEEDS = {
  detour: ['garlic'],
  'bed-of-thorns': ['spikeweed'],
  'return-to-sender': ['springbean'],
  'cherry-picking': ['cherrybomb'],
  'playing-with-fire': ['torchwood'],
  'three-for-one': ['threepeater'],
  'no-second-chance': ['snowpea', 'torchwood'],
  frostbite: ['snowpea', 'spikeweed'],
  pinball: ['peashooter'],
  'borrowed-light': ['threepeater', 'torchwood'],
  'special-delivery': ['springbean'],
  'pole-position': ['hypnoshroom'],
  'inside-man': ['garlic', 'hypnoshroom'],
  'the-funnel': ['garlic', 'spikeweed'],
  'second-helpings': ['springbean', 'spikeweed'],
  'round-up': ['garlic', 'cherrybomb'],
  slalom: ['garlic'],
  'seed-money': ['garlic', 'sunflower'],
  'front-garden': ['sunflower'],
  'harvest-moon': ['sunflower'],
};

test.each(Object.entries(NEEDS).flatMap(([id, plants]) => plants.map((plant) => [id, plant])))(
  'the line of %s uses %s, and the solver finds no win without',
  (id, plant) => {
    const level = dealt(id);
    expect(shippedLine(level)).toContainEqual(expect.objectContaining({ plant }));
    const without = { ...level, plants: level.plants.filter((type) => type !== plant) };
    expect(solve(startOf(without), { work: 80_000, stopAtFirstWin: true }).verdict).not.toBe('winnable');
  },
);

test.each([
  ['high-jump', 'vaulter', 'basic'],
  ['undermined', 'digger', 'basic'],
  ['moving-target', 'dodger', 'basic'],
  ['knock-knock', 'screendoor', 'bucket'],
])('a habit would win %s if each %s were a %s', (id, taught, plain) => {
  const { standing, waves, ...level } = dealt(id);
  const tamed = (zombie) => (zombie.type === taught ? { ...zombie, type: plain } : zombie);
  const tame = { ...level, standing: standing.map(tamed), waves: waves.map((wave) => wave.map(tamed)) };
  expect(isWonBy(HABIT_PLAYERS, tame)).toBe(true);
});
