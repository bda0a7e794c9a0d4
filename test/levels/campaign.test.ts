import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random.ts';
import { campaign as italian } from '../../src/i18n/it/campaign.ts';
import { CAMPAIGN_IDS, starsFor } from '../../src/lawn/campaign.ts';
import { simpleWinRate } from '../../src/lawn/generate/simple-player.ts';
import { SKIP } from '../../src/lawn/moves.ts';
import { FIRST_PLANTS, FIRST_ZOMBIES } from '../../src/lawn/roster.ts';
import { shippedLine } from '../../src/lawn/solver/shipped.ts';
import { mowersUsed, startOf } from '../../src/lawn/state.ts';
import { after, dealt, gameBy, randomPlayer, simplePlayer } from '../solver/support.ts';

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
    expect(level.tip).toMatch(/\.$/);
    expect(italian[id].tip).toMatch(/\.$/);
  });
});

test.each(CAMPAIGN_IDS.slice(5))('random play wins %s under a quarter of the time', (id) => {
  const [level, player] = [dealt(id), randomPlayer(seededRandom(id))];
  const wins = Array.from({ length: 40 }, () => gameBy(level, player)).filter(({ isWon }) => isWon);
  expect(wins.length).toBeLessThan(10);
});

test('sunflowers and then peashooters lose at least half of the levels', () => {
  const levels = CAMPAIGN_IDS.map((id) => dealt(id));
  expect(levels.length).toBeGreaterThanOrEqual(20);
  expect(levels.filter((level) => simpleWinRate(startOf(level)) > 0).length).toBeLessThan(levels.length / 2);
  expect(levels.filter((level) => gameBy(level, simplePlayer).isWon).length).toBeLessThan(levels.length / 2);
});

test('after the first level, plants and zombies come in one at a time, until all have', () => {
  const met = new Set();
  for (const [index, id] of CAMPAIGN_IDS.entries()) {
    const { plants, planted, waves } = dealt(id);
    const before = met.size;
    for (const type of [...plants, ...[...planted, ...waves.flat()].map((piece) => piece.type)]) met.add(type);
    expect(met.size - before, id).toBeLessThanOrEqual(index === 0 ? 2 : 1);
  }
  expect(met).toEqual(new Set([...FIRST_PLANTS, ...FIRST_ZOMBIES]));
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
