import type { Range } from '../level/level.ts';
import type { PlantType } from '../plants.ts';
import type { ZombieType } from '../zombies.ts';
import type { Difficulty } from './difficulties.ts';

/** What a kind of level is made from. A word listed twice is drawn twice as often. */
export interface Recipe {
  readonly suns: readonly number[];
  readonly lanes: number;
  readonly mowers: number;
  readonly sunflowers: number;
  /** One kit is drawn. It is what the level offers beside sunflowers, and what the hidden defence is built of. */
  readonly kits: readonly (readonly PlantType[])[];
  readonly horde: readonly ZombieType[];
  readonly zombies: Range;
  readonly firstArrival: number;
  readonly lastArrival: number;
  /** The share of the simple players, who plant only sunflowers and then peashooters, that must win. */
  readonly simpleWins: Range;
}

export const RECIPES: Readonly<Record<Exclude<Difficulty, 'expert'>, Recipe>> = {
  easy: {
    suns: [150, 200, 250],
    lanes: 5,
    mowers: 5,
    sunflowers: 4,
    kits: [['peashooter', 'peashooter', 'peashooter', 'peashooter', 'snowpea', 'wallnut', 'potatomine']],
    horde: ['basic', 'basic', 'basic', 'bucket', 'newspaper'],
    zombies: { min: 12, max: 12 },
    firstArrival: 4,
    lastArrival: 32,
    simpleWins: { min: 1, max: 1 },
  },
  medium: {
    suns: [150, 200, 250, 300],
    lanes: 5,
    mowers: 2,
    sunflowers: 5,
    kits: [['peashooter', 'peashooter', 'peashooter', 'snowpea', 'wallnut', 'potatomine', 'hypnoshroom']],
    horde: ['basic', 'basic', 'basic', 'bucket', 'bucket', 'newspaper', 'football', 'gargantuar'],
    zombies: { min: 24, max: 30 },
    firstArrival: 2,
    lastArrival: 28,
    simpleWins: { min: 0, max: 0.25 },
  },
  hard: {
    suns: [150, 200, 250, 300],
    lanes: 5,
    mowers: 0,
    sunflowers: 5,
    kits: [['peashooter', 'peashooter', 'peashooter', 'snowpea', 'snowpea', 'wallnut', 'potatomine', 'hypnoshroom']],
    horde: ['basic', 'bucket', 'newspaper', 'football', 'football', 'gargantuar'],
    zombies: { min: 42, max: 54 },
    firstArrival: 1,
    lastArrival: 28,
    simpleWins: { min: 0, max: 0 },
  },
};

/** Frozen: any change here changes the puzzle of every past day. */
export const DAILY_RECIPE: Recipe = {
  suns: [150, 200, 250, 300],
  lanes: 4,
  mowers: 1,
  sunflowers: 4,
  kits: [
    ['peashooter', 'peashooter', 'peashooter', 'snowpea', 'wallnut', 'potatomine', 'hypnoshroom'],
    ['peashooter', 'peashooter', 'hypnoshroom', 'hypnoshroom', 'wallnut'],
    ['peashooter', 'peashooter', 'potatomine', 'potatomine', 'wallnut'],
    ['snowpea', 'snowpea', 'wallnut', 'potatomine'],
    ['snowpea', 'snowpea', 'hypnoshroom', 'wallnut'],
    ['snowpea', 'hypnoshroom', 'potatomine'],
  ],
  horde: ['basic', 'basic', 'bucket', 'bucket', 'newspaper', 'football', 'gargantuar'],
  zombies: { min: 16, max: 20 },
  firstArrival: 1,
  lastArrival: 18,
  simpleWins: { min: 0, max: 0 },
};
