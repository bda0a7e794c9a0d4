import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random.ts';
import { campaign as italian } from '../../src/i18n/it/campaign.ts';
import { CAMPAIGN_IDS, CAMPAIGNS, starsFor } from '../../src/lawn/campaign.ts';
import { simpleWinRate } from '../../src/lawn/generate/simple-player.ts';
import { SKIP } from '../../src/lawn/moves.ts';
import { FIRST_PLANTS, FIRST_ZOMBIES, SECOND_PLANTS, SECOND_ZOMBIES } from '../../src/lawn/roster.ts';
import { shippedLine } from '../../src/lawn/solver/shipped.ts';
import { mowersUsed, startOf } from '../../src/lawn/state.ts';
import { after, dealt, gameBy, randomPlayer, simplePlayer } from '../solver/support.ts';

const { first: FIRST, second: SECOND } = CAMPAIGNS;

describe.each(CAMPAIGN_IDS)('%s', (id) => {
  const level = dealt(id);

  test('its line earns three stars', () => {
    const end = after(level, shippedLine(level));
    const result = { won: end.status === 'won', hinted: false, mowersUsed: mowersUsed(end), turns: end.turn };
    expect(starsFor(result, level.par)).toBe(3);
  });

  test('skipping every turn loses', () => {
    expect(after(level, gameBy(level, () => SKIP).moves).status).toBe('lost');
  });

  test('it is the same for every seed, and has its words in both languages', () => {
    expect(dealt(id, 'another')).toEqual(level);
    expect(level.name).not.toBe(id);
    expect(level.tip).toMatch(/[.?]$/);
    expect(italian[id].tip).toMatch(/[.?]$/);
  });
});

test.each(FIRST.slice(5))('random play wins %s under a quarter of the time', (id) => {
  const [level, player] = [dealt(id), randomPlayer(seededRandom(id))];
  const wins = Array.from({ length: 40 }, () => gameBy(level, player)).filter(({ isWon }) => isWon);
  expect(wins.length).toBeLessThan(10);
});

test('sunflowers and then peashooters lose at least half of the first campaign', () => {
  const levels = FIRST.map((id) => dealt(id));
  expect(levels.length).toBeGreaterThanOrEqual(20);
  expect(levels.filter((level) => simpleWinRate(startOf(level)) > 0).length).toBeLessThan(levels.length / 2);
  expect(levels.filter((level) => gameBy(level, simplePlayer).isWon).length).toBeLessThan(levels.length / 2);
});

test('after the first level, plants and zombies come in one at a time, until all have', () => {
  const met = new Set();
  const newcomers = CAMPAIGN_IDS.map((id) => {
    const { plants, planted, standing = [], waves } = dealt(id);
    const types = new Set([...plants, ...[...planted, ...standing, ...waves.flat()].map(({ type }) => type)]);
    const fresh = [...types].filter((type) => !met.has(type));
    for (const type of fresh) met.add(type);
    return fresh;
  });
  expect(newcomers.slice(1).filter((fresh) => fresh.length > 1)).toEqual([]);
  expect(new Set(newcomers.slice(0, FIRST.length).flat())).toEqual(new Set([...FIRST_PLANTS, ...FIRST_ZOMBIES]));
  const lessons = newcomers.slice(FIRST.length, FIRST.length + 10);
  expect(new Set(lessons.flat())).toEqual(new Set([...SECOND_PLANTS, ...SECOND_ZOMBIES]));
});

test('each campaign has 24 levels', () => {
  expect([FIRST.length, SECOND.length, new Set(CAMPAIGN_IDS).size]).toEqual([24, 24, 48]);
});

test.each(SECOND)('the par of %s is a tenth more than its line', (id) => {
  const level = dealt(id);
  expect(level.par).toBe(Math.floor((shippedLine(level).length * 11) / 10));
});

test.each([
  [{ won: false }, 20, 0],
  [{ hinted: true }, 20, 1],
  [{ mowersUsed: 1 }, 20, 1],
  [{}, 19, 2],
  [{}, undefined, 2],
  [{}, 20, 3],
])('%o in 20 turns with par %s earns %i', (result, par, stars) => {
  expect(starsFor({ won: true, hinted: false, mowersUsed: 0, turns: 20, ...result }, par)).toBe(stars);
});
