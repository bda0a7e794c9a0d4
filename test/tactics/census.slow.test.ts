import { expect, test } from 'vitest';
import { pick, seededRandom } from '../../src/core/random.ts';
import { formatMove } from '../../src/lawn/moves.ts';
import { PLANT_TYPES, PLANTS } from '../../src/lawn/plants.ts';
import { Budget } from '../../src/lawn/solver/budget.ts';
import { census, winningLines } from '../../src/lawn/solver/census.ts';
import { startOf } from '../../src/lawn/state.ts';
import { drawLevel } from '../lawn/positions.ts';
import { plainCensus } from './plain.ts';

const NO_LIMIT = { work: Infinity };

test.each([
  { moves: 1, positions: 60, offered: 3, sunFor: 1 },
  { moves: 2, positions: 36, offered: 1, sunFor: 2 },
  { moves: 2, positions: 6, offered: 2, sunFor: 2 },
  { moves: 4, positions: 10, offered: 1, sunFor: 1 },
])('the census is that of plain enumeration: %o', ({ moves, positions, offered, sunFor }) => {
  const random = seededRandom(`census ${moves} ${offered}`);
  let undecided = 0;
  for (let index = 0; index < positions; index++) {
    const plants = [
      ...new Set([PLANT_TYPES[index % 12], pick(random, PLANT_TYPES), pick(random, PLANT_TYPES)].slice(0, offered)),
    ];
    const sun = sunFor * PLANTS[plants[0]].cost;
    const start = startOf({
      ...drawLevel(random, { mostPlants: moves > 2 ? 2 : 5, mostZombies: 2 }),
      plants,
      sun,
      moves,
    });
    const { lines, wins } = plainCensus(start, moves);
    expect(census(start, NO_LIMIT)).toEqual({ lines, wins: wins.length });
    const found = [...winningLines(start, new Budget(NO_LIMIT, 0))].map((line) => line.map(formatMove).join());
    expect(found.sort()).toEqual(wins.sort());
    if (wins.length > 0 && wins.length < lines) undecided++;
  }
  expect(undecided).toBeGreaterThan(positions / 6);
});
