// The words for the pieces. A word here makes the compiler ask for its definition, its names and its picture.

/** What a level offers unless it lists its plants. Frozen, like every level that relies on it. */
export const FIRST_PLANTS = ['sunflower', 'wallnut', 'hypnoshroom', 'peashooter', 'snowpea', 'potatomine'] as const;
export const SECOND_PLANTS = ['garlic', 'springbean', 'spikeweed', 'cherrybomb', 'torchwood', 'threepeater'] as const;

/** What classic waves bring. */
export const FIRST_ZOMBIES = ['basic', 'bucket', 'football', 'gargantuar', 'newspaper'] as const;
export const SECOND_ZOMBIES = ['vaulter', 'digger', 'dodger', 'screendoor'] as const;

export const PLANT_TYPES = [...FIRST_PLANTS, ...SECOND_PLANTS] as const;
export const ZOMBIE_TYPES = [...FIRST_ZOMBIES, ...SECOND_ZOMBIES] as const;

export type PlantType = (typeof PLANT_TYPES)[number];
export type ZombieType = (typeof ZOMBIE_TYPES)[number];

const FIRST_SET: ReadonlySet<string> = new Set([...FIRST_PLANTS, ...FIRST_ZOMBIES]);

export function isFirstSet(type: PlantType | ZombieType): boolean {
  return FIRST_SET.has(type);
}
