// How long the solver takes to decide a position with two moves and ten zombies, on one thread, in processor time.
// Every plant is on offer, with the sun for any two, so each position has a quarter of a million lines or so.

import { pick, type Random, seededRandom } from '../src/core/random.ts';
import { ALL_LANES, ALL_TILES, LAST_COLUMN } from '../src/lawn/board.ts';
import type { DealtLevel } from '../src/lawn/level/level.ts';
import { SKIP } from '../src/lawn/moves.ts';
import { PLANT_TYPES, type PlantType, ZOMBIE_TYPES, type ZombieType } from '../src/lawn/roster.ts';
import { solve } from '../src/lawn/solver/solve.ts';
import { isOver, startOf } from '../src/lawn/state.ts';
import { step } from '../src/lawn/turn.ts';
import { median, processorSeconds } from './timing.ts';

const POSITIONS = 60;
const ZOMBIES = 10;
const LONGEST_GAME = 25;

interface Family {
  readonly plants: readonly PlantType[];
  readonly plantCount: number;
  readonly zombies: readonly ZombieType[];
  /** The zombies stand in this many of the last columns. */
  readonly columns: number;
  /** Left alone, a position lasts at least this many turns. */
  readonly shortestGame: number;
}

const FAMILIES: Readonly<Record<string, Family>> = {
  'any pieces': { plants: PLANT_TYPES, plantCount: 8, zombies: ZOMBIE_TYPES, columns: 6, shortestGame: 1 },
  'any pieces, 16 to 25 turns': {
    plants: PLANT_TYPES,
    plantCount: 8,
    zombies: ZOMBIE_TYPES,
    columns: 2,
    shortestGame: 16,
  },
  // Few die, most tiles are free, and every lane bears on the others: the shortcuts save least here.
  'Gargantuars and Garlic, 24 to 25': {
    plants: ['garlic', 'garlic', 'garlic', 'threepeater'],
    plantCount: 8,
    zombies: ['gargantuar', 'gargantuar', 'gargantuar', 'gargantuar', 'dodger'],
    columns: 2,
    shortestGame: 24,
  },
};

function drawPosition(family: Family, random: Random): DealtLevel {
  for (;;) {
    const tiles = new Set(Array.from({ length: family.plantCount }, () => pick(random, ALL_TILES)));
    const level: DealtLevel = {
      name: 'two moves',
      moves: 2,
      sun: 1_000,
      plants: PLANT_TYPES,
      mowers: [],
      planted: [...tiles].map((tile) => ({ type: pick(random, family.plants), ...tile })),
      standing: Array.from({ length: ZOMBIES }, () => ({
        type: pick(random, family.zombies),
        x: LAST_COLUMN - random.below(family.columns),
        y: pick(random, ALL_LANES),
      })),
      waves: [[]],
    };
    const idle = startOf(level);
    while (!isOver(idle)) step(idle, SKIP);
    if (idle.status === 'lost' && idle.turn >= family.shortestGame && idle.turn <= LONGEST_GAME) return level;
  }
}

for (const [name, family] of Object.entries(FAMILIES)) {
  const random = seededRandom(name);
  const verdicts = { winnable: 0, unwinnable: 0, unknown: 0 };
  const times = Array.from({ length: POSITIONS }, () => {
    const start = startOf(drawPosition(family, random));
    const before = processorSeconds();
    verdicts[solve(start, { work: 100_000_000, stopAtFirstWin: true }).verdict]++;
    return processorSeconds() - before;
  });
  const counts = Object.entries(verdicts).map(([verdict, count]) => `${count} ${verdict}`);
  console.log(
    `${name.padEnd(34)} ${counts.join(', ')}; median ${median(times).toFixed(2)} s, longest ${Math.max(...times).toFixed(2)} s`,
  );
}
