// Scores are compared by seed, so every draw here is frozen. The sums are in whole numbers, to be the same everywhere.
import { pick, type Random, seededRandom } from '../../core/random.ts';
import { ALL_LANES, LANES } from '../board.ts';
import type { Level, ZombieEntry } from '../level/level.ts';
import { FIRST_PLANTS, SECOND_PLANTS } from '../roster.ts';
import { ZOMBIES, type ZombieType } from '../zombies.ts';

const STARTING_SUN = 200;
const LAST_ARRIVAL = 170;
/** In every this many turns, half of the zombies are held back to come together in the last. */
const TURNS_BETWEEN_SURGES = 10;
/** A pack has one zombie, and can have one more for every this many turns gone by. */
const TURNS_A_PACK_GROWS = 20;

/** The turn from which each is drawn. One that is listed again is drawn more often from then on. */
const DEBUTS: readonly (readonly [number, ZombieType])[] = [
  [1, 'basic'],
  [6, 'bucket'],
  [10, 'dodger'],
  [14, 'vaulter'],
  [18, 'screendoor'],
  [22, 'newspaper'],
  [26, 'digger'],
  [30, 'football'],
  [40, 'gargantuar'],
  [70, 'football'],
  [100, 'gargantuar'],
  [120, 'football'],
];

/** One wave that grows until no defence holds. Every lane is given, so the game's own seed changes nothing. */
export function endlessLevel(seed: string): Level {
  return {
    name: `endless:${seed}`,
    sun: STARTING_SUN,
    plants: [...FIRST_PLANTS, ...SECOND_PLANTS],
    mowers: ALL_LANES,
    planted: [],
    waves: [{ kind: 'listed', zombies: drawHorde(seededRandom(`endless ${seed}`)) }],
  };
}

function drawHorde(random: Random): ZombieEntry[] {
  const horde: ZombieEntry[] = [];
  let healthOwed = 0;
  let heldBack = 0;
  for (let turn = 1; turn <= LAST_ARRIVAL; turn++) {
    const half = Math.floor(healthDue(turn) / 2);
    healthOwed += half;
    heldBack += half;
    if (turn % TURNS_BETWEEN_SURGES === 0) [healthOwed, heldBack] = [healthOwed + heldBack, 0];

    const types = DEBUTS.filter(([debut]) => debut <= turn).map(([, type]) => type);
    while (healthOwed > 0) {
      const type = pick(random, types);
      const count = 1 + random.below(1 + Math.floor(turn / TURNS_A_PACK_GROWS));
      horde.push({ type, lane: random.below(LANES), turn, count });
      healthOwed -= count * ZOMBIES[type].health;
    }
  }
  return horde;
}

/** Gentle while a garden is sown, then growing faster than peashooters can be planted, and at last a flood. */
function healthDue(turn: number): number {
  const since = (from: number): number => Math.max(0, turn - from);
  return 2 + Math.floor(turn / 2) + since(12) + since(20) + 20 * since(130);
}
