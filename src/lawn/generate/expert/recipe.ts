// What expert levels are made from. A word listed twice is drawn twice as often.
import type { PlantType, ZombieType } from '../../roster.ts';

export const SUNS = [150, 200, 250, 300];

/** Beside sunflowers and peashooters, a level offers one of each of these three. */
export const GUNS: readonly (readonly PlantType[])[] = [
  ['threepeater', 'torchwood'],
  ['threepeater', 'snowpea'],
  ['torchwood', 'snowpea'],
  ['threepeater'],
  ['torchwood'],
];
export const NEW_TRICKS: readonly (readonly PlantType[])[] = [
  ['garlic', 'springbean'],
  ['garlic', 'spikeweed'],
  ['garlic', 'cherrybomb'],
  ['springbean', 'spikeweed'],
  ['springbean', 'cherrybomb'],
  ['spikeweed', 'cherrybomb'],
];
export const OLD_TRICKS: readonly PlantType[] = ['wallnut', 'potatomine', 'hypnoshroom'];

export const PLANTED = { min: 3, max: 5 };

export const OLD_ZOMBIES: readonly ZombieType[] = ['basic', 'bucket', 'newspaper', 'football', 'gargantuar'];
export const NEW_ZOMBIES: readonly ZombieType[] = ['vaulter', 'digger', 'dodger', 'screendoor'];

/** A zombie due in turn 0 stands in the last column, and each turn before that is a column nearer. */
export const TURNS = {
  /** One zombie in every lane, so that none is a safe place for sunflowers. */
  scouts: { min: -1, max: 4 },
  /** Packs, added until no habit survives them. */
  rush: { min: -3, max: 8 },
  /** As many as the defence can still clear by par. */
  siege: { min: 12, max: 30 },
};

/** No game is won before the last arrival, so a par is at most two turns more than the best that there can be. */
export const LATEST_PAR = TURNS.siege.max + 2;

export const LARGEST_PACK = 3;
export const MOST_IN_THE_RUSH = 22;
export const MOST_ZOMBIES = 36;
export const FEWEST_IN_A_LANE = 3;
