import { pick, type Random } from '../../src/core/random.ts';
import { PLANT_RULES } from '../../src/lawn/plants.ts';
import {
  FIRST_PLANTS,
  FIRST_ZOMBIES,
  PLANT_TYPES,
  type PlantType,
  ZOMBIE_TYPES,
  type ZombieType,
} from '../../src/lawn/roster.ts';
import type { Theme } from '../../src/lawn/tactics/themes.ts';

/** What one job sets out to make. */
export interface Brief {
  readonly moves: number;
  readonly plants: readonly PlantType[];
  readonly zombies: readonly ZombieType[];
  /** A move that plants nothing, and that the line must have. */
  readonly twist: 'none' | 'skip' | 'remove';
  /** A theme that the line must show. */
  readonly aim?: Theme | undefined;
  /** How many neighbouring lanes the pieces stand in. */
  readonly width: number;
  readonly mostZombies: number;
  readonly mostPlanted: number;
  readonly decoyCount: number;
}

type Cast = Pick<Brief, 'plants' | 'zombies' | 'width' | 'aim'>;

/** Its lanes never touch, so one fight has one lane. */
const FIRST_SET: Cast = { plants: FIRST_PLANTS, zombies: FIRST_ZOMBIES, width: 1 };

/** Themes that seldom come about by chance, with the pieces that they are made of. */
const RARE: readonly Cast[] = [
  {
    aim: 'throw',
    plants: ['springbean', 'potatomine', 'spikeweed', 'wallnut', 'cherrybomb'],
    zombies: ZOMBIE_TYPES,
    width: 1,
  },
  {
    aim: 'spikes',
    plants: ['spikeweed', 'springbean', 'garlic', 'wallnut', 'peashooter'],
    zombies: ZOMBIE_TYPES,
    width: 2,
  },
  {
    aim: 'sapper',
    plants: ['potatomine', 'spikeweed', 'springbean', 'garlic', 'cherrybomb'],
    zombies: ['digger', 'digger', ...FIRST_ZOMBIES],
    width: 2,
  },
  {
    aim: 'fire',
    plants: ['torchwood', 'peashooter', 'garlic', 'wallnut', 'springbean'],
    zombies: ZOMBIE_TYPES,
    width: 2,
  },
];

export function drawBrief(moves: number, random: Random): Brief {
  const kind = random.below(10);
  const cast = kind < 2 ? FIRST_SET : kind < 4 ? pick(random, RARE) : drawCast(random);
  return {
    ...cast,
    moves,
    twist: moves > 1 && random.below(moves === 2 ? 3 : 8) === 0 ? pick(random, ['skip', 'remove'] as const) : 'none',
    mostZombies: 3 + random.below(3),
    mostPlanted: 1 + random.below(4),
    decoyCount: moves > 2 ? 1 : 2,
  };
}

/** A few of the plants. Given all, most lines would be built on the two that suit any position. */
function drawCast(random: Random): Cast {
  const chanceOf = (type: PlantType): number => (type === 'threepeater' || type === 'snowpea' ? 0.25 : 0.5);
  const plants = PLANT_TYPES.filter((type) => random.fraction() < chanceOf(type));
  if (plants.length < 4 || plants.filter((type) => PLANT_RULES[type].harms).length < 2) return drawCast(random);
  const linksLanes = plants.some((type) => PLANT_RULES[type].diverts || PLANT_RULES[type].lanesReached > 0);
  return { plants, zombies: ZOMBIE_TYPES, width: pick(random, linksLanes ? [1, 2, 2, 3, 3] : [1, 2]) };
}
