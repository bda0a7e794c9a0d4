import type { PlantType } from '../plants.ts';
import type { ZombieType } from '../zombies.ts';

/** What a kind of level is made from. A word listed twice is drawn twice as often. */
export interface Recipe {
  readonly suns: readonly number[];
  readonly lanes: number;
  readonly mowers: number;
  readonly sunflowers: number;
  /** What the hidden defence is built of, beside sunflowers. */
  readonly defence: readonly PlantType[];
  readonly horde: readonly ZombieType[];
  readonly zombies: number;
  readonly firstArrival: number;
  readonly lastArrival: number;
  /** Whether a player who plants only sunflowers and then peashooters must win, or must lose. */
  readonly simplePlayer: 'wins' | 'loses';
}

export const RECIPES = {
  easy: {
    suns: [150, 200, 250],
    lanes: 5,
    mowers: 5,
    sunflowers: 4,
    defence: ['peashooter'],
    horde: ['basic', 'basic', 'basic', 'bucket', 'newspaper'],
    zombies: 12,
    firstArrival: 4,
    lastArrival: 32,
    simplePlayer: 'wins',
  },
  medium: {
    suns: [150, 200, 250, 300],
    lanes: 5,
    mowers: 2,
    sunflowers: 4,
    defence: ['peashooter', 'peashooter', 'peashooter', 'snowpea', 'wallnut', 'potatomine'],
    horde: ['basic', 'basic', 'basic', 'bucket', 'bucket', 'newspaper', 'football', 'gargantuar'],
    zombies: 24,
    firstArrival: 2,
    lastArrival: 28,
    simplePlayer: 'loses',
  },
  hard: {
    suns: [150, 200, 250, 300],
    lanes: 5,
    mowers: 0,
    sunflowers: 5,
    defence: ['peashooter', 'peashooter', 'peashooter', 'snowpea', 'snowpea', 'wallnut', 'potatomine', 'hypnoshroom'],
    horde: ['basic', 'bucket', 'newspaper', 'football', 'football', 'gargantuar'],
    zombies: 42,
    firstArrival: 1,
    lastArrival: 28,
    simplePlayer: 'loses',
  },
} as const satisfies Record<string, Recipe>;

/** Frozen: any change here changes the puzzle of every past day. */
export const DAILY_RECIPE: Recipe = {
  suns: [150, 200, 250, 300],
  lanes: 4,
  mowers: 1,
  sunflowers: 3,
  defence: ['peashooter', 'peashooter', 'peashooter', 'snowpea', 'wallnut', 'potatomine', 'hypnoshroom'],
  horde: ['basic', 'basic', 'bucket', 'bucket', 'newspaper', 'football', 'gargantuar'],
  zombies: 16,
  firstArrival: 1,
  lastArrival: 18,
  simplePlayer: 'loses',
};
