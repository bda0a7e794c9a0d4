import { expect, test } from 'vitest';
import { weekOf } from '../../src/core/today.ts';
import { ALL_TILES } from '../../src/lawn/board.ts';
import { playOut } from '../../src/lawn/generate/auto-play.ts';
import { endlessLevel } from '../../src/lawn/generate/endless.ts';
import { habitPlayer } from '../../src/lawn/generate/habits.ts';
import { parseLevel } from '../../src/lawn/index.ts';
import { dealLevel } from '../../src/lawn/level/deal.ts';
import { LEVEL_LIMITS } from '../../src/lawn/level/level.ts';
import { writeLevel } from '../../src/lawn/level/write.ts';
import { SKIP } from '../../src/lawn/moves.ts';
import { PLANT_TYPES, ZOMBIE_TYPES } from '../../src/lawn/roster.ts';
import { newGame } from '../../src/lawn/state.ts';
import { digestOf } from './support.ts';

const SEEDS = ['2027-W01', 'picnic', 'però 🌻'];

test.each(SEEDS)(
  'endless:%s is one wave within the limits, with every piece, whatever seed it is played with',
  (seed) => {
    const level = parseLevel(writeLevel(endlessLevel(seed))).value;
    const { name, plants, waves } = dealLevel(level, 'one');
    expect(name).toBe(`endless:${seed}`);
    expect(plants).toEqual(PLANT_TYPES);
    expect(waves).toHaveLength(1);
    expect(new Set(waves[0].map(({ type }) => type))).toEqual(new Set(ZOMBIE_TYPES));
    expect(dealLevel(level, 'another').waves).toEqual(waves);
  },
);

// People have compared their scores on these. If this fails, mend the code, never the value.
test('a seed’s level never changes', () => {
  expect(SEEDS.map((seed) => digestOf(endlessLevel(seed)))).toMatchInlineSnapshot(`
    [
      "dcccf5241210",
      "ca8caf6edb84",
      "8c51af916935",
    ]
  `);
});

test.each(SEEDS)('on %s a habit outlasts skipping', (seed) => {
  const start = newGame(endlessLevel(seed), '');
  const habit = habitPlayer({ sunflowers: 8, turnsAhead: 6, worry: 'share', heedsWarnings: false });
  expect(playOut(start, habit).turn).toBeGreaterThan(1.5 * playOut(start, () => SKIP).turn);
});

test.each([
  ['threepeater', 'torchwood', 'spikeweed'],
  ['snowpea', 'snowpea', 'spikeweed'],
])('a lawn full of %s, %s and %s falls, with a Cherry Bomb in every turn', (back, middle, front) => {
  const planted = ALL_TILES.map(({ x, y }) => ({ type: x < 5 ? back : x === 5 ? middle : front, x, y })).filter(
    ({ x, y }) => x !== 6 || y % 2 === 0,
  );
  const start = newGame({ ...endlessLevel('picnic'), sun: LEVEL_LIMITS.sun.max, planted }, '');
  const end = playOut(start, ({ turn, lanes }) => {
    const y = turn % 2 === 0 ? 1 : 3;
    const nearest = Math.min(7, ...lanes[y].zombies.map(({ x }) => x));
    const x = lanes[y].plants.lastIndexOf(null, Math.max(0, nearest - 1));
    return x < 0 ? SKIP : { kind: 'place', plant: 'cherrybomb', x, y };
  });
  expect(end.status).toBe('lost');
  expect(end.turn).toBeGreaterThan(100);
});

test.each([
  ['2026-12-27', '2026-W52'],
  ['2026-12-28', '2026-W53'],
  ['2027-01-03', '2026-W53'],
  ['2027-01-04', '2027-W01'],
  ['2024-12-30', '2025-W01'],
  ['2028-02-29', '2028-W09'],
])('%s is in the week %s', (date, week) => {
  expect(weekOf(date)).toBe(week);
});
