import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { dailyLevel, generateLevel } from '../../src/lawn/generate/generate.ts';
import { dealLevel } from '../../src/lawn/level/deal.ts';
import { gameBy, simplePlayer } from '../solver/support.ts';
import { expectProven } from './support.ts';

const SEEDS = Array.from({ length: 20 }, (_, seed) => `seed ${seed}`);

describe.each(['easy', 'medium', 'hard'])('%s levels', (difficulty) => {
  const generated = SEEDS.map((seed) => generateLevel(difficulty, seed));

  test('are won within par by their solution, and lost by doing nothing', () => {
    for (const level of generated) expectProven(level);
  });

  test('follow from their seed', () => {
    expect(generateLevel(difficulty, SEEDS[0])).toEqual(generated[0]);
    expect(new Set(generated.map(({ level }) => JSON.stringify(level.waves))).size).toBe(SEEDS.length);
  });

  test('are as hard as they say for a simple player that they were not made against', () => {
    const wins = generated.filter(({ level }) => gameBy(dealLevel(level, ''), simplePlayer).isWon).length;
    const [least, most] = { easy: [16, 20], medium: [1, 15], hard: [0, 1] }[difficulty];
    expect(wins).toBeGreaterThanOrEqual(least);
    expect(wins).toBeLessThanOrEqual(most);
  });
});

describe('the daily puzzle', () => {
  const dateOf = (day) => new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10);
  const fingerprintOf = ({ level: { sun, par, plants, mowers, waves } }) =>
    createHash('sha256').update(JSON.stringify({ sun, par, plants, mowers, waves })).digest('hex').slice(0, 12);

  test('is proven on each of a hundred days, and none of them ever changes', () => {
    const days = Array.from({ length: 100 }, (_, day) => dailyLevel(dateOf(day)));
    for (const puzzle of days) expectProven(puzzle);
    expect(createHash('sha256').update(days.map(fingerprintOf).join()).digest('hex').slice(0, 12)).toBe('8d6f6be37c89');
  });

  // People have shared their results for these. If one fails, mend the code, never the value.
  test.each([
    ['2026-12-25', 'd6816728369e'],
    ['2028-02-29', '94ad61c811d1'],
    ['2040-07-04', 'b466abaf03de'],
  ])('of %s never changes', (date, fingerprint) => {
    expect(fingerprintOf(dailyLevel(date))).toBe(fingerprint);
  });

  test('takes only a date', () => {
    expect(() => dailyLevel('25/12/2026')).toThrow('YYYY-MM-DD');
  });
});
