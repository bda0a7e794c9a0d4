import { ALL_LANES, LANES, LAST_COLUMN, type Tile } from '../board.ts';
import { FIRST_PLANTS, isFirstSet, type PlantType, type ZombieType } from '../roster.ts';

/** What a level says beside its waves. */
export interface LevelSetting {
  readonly name: string;
  readonly author?: string;
  readonly tip?: string;
  /** Turns to beat. */
  readonly par?: number;
  readonly sun: number;
  /** The plants on offer. */
  readonly plants: readonly PlantType[];
  /** The lanes that have a mower. */
  readonly mowers: readonly number[];
  /** The plants that are on the lawn from the start. */
  readonly planted: readonly PlantedPlant[];
  /** The zombies that are on the lawn from the start, in order of arrival. They belong to the first wave. */
  readonly standing?: readonly StandingZombie[];
  /** After this many turns, only `skip` is legal. */
  readonly moves?: number;
}

export interface StandingZombie extends Tile {
  readonly type: ZombieType;
  /** Full if left out. */
  readonly health?: number;
}

export interface PlantedPlant extends Tile {
  readonly type: PlantType;
}

/** A level as its file gives it: some lanes may still be left to the seed. */
export interface Level extends LevelSetting {
  /** One at least. Where standing zombies are the only wave, it is a listed one with no entry. */
  readonly waves: readonly Wave[];
}

export type Wave =
  | { readonly kind: 'classic'; readonly size: number }
  | { readonly kind: 'listed'; readonly zombies: readonly ZombieEntry[] };

export interface ZombieEntry {
  readonly type: ZombieType;
  /** Drawn for each zombie if left out. */
  readonly lane?: number;
  readonly turn: number;
  readonly count: number;
}

/** A level with every lane drawn, ready to play. Each wave is in order of arrival. */
export interface DealtLevel extends LevelSetting {
  readonly waves: readonly (readonly Arrival[])[];
}

export interface Arrival {
  readonly type: ZombieType;
  readonly lane: number;
  /** The turn of its wave, from 1. */
  readonly turn: number;
}

export interface Range {
  readonly min: number;
  readonly max: number;
}

export const MOST_TURNS = 100_000;

export const LEVEL_LIMITS = {
  bytes: 5_000_000,
  zombies: 50_000,
  /** Characters in a name, an author or a tip. */
  text: 10_000,
  waves: { min: 1, max: 1_000 },
  waveSize: { min: 1, max: 5_000 },
  turn: { min: 1, max: 10_000 },
  sun: { min: 0, max: 1_000_000 },
  par: { min: 1, max: MOST_TURNS },
  moves: { min: 1, max: MOST_TURNS },
  column: { min: 0, max: LAST_COLUMN },
  lane: { min: 0, max: LANES - 1 },
} as const;

export const LEVEL_DEFAULTS: Omit<LevelSetting, 'name'> = {
  sun: 100,
  plants: FIRST_PLANTS,
  mowers: ALL_LANES,
  planted: [],
};

export function classicLevel(name: string, sizes: readonly number[]): Level {
  return { name, ...LEVEL_DEFAULTS, waves: sizes.map((size) => ({ kind: 'classic', size })) };
}

export function waveSize(wave: Wave): number {
  return wave.kind === 'classic' ? wave.size : wave.zombies.reduce((sum, { count }) => sum + count, 0);
}

export function zombieCount({ waves, standing = [] }: Pick<Level, 'waves' | 'standing'>): number {
  return waves.reduce((sum, wave) => sum + waveSize(wave), standing.length);
}

/** The first version of saves and share codes that can hold this level. An older release then knows to call it newer. */
export function formatVersionOf({ plants, planted, standing = [], moves, waves }: Level): 1 | 2 {
  const hasFirstZombies = (wave: Wave): boolean =>
    wave.kind === 'classic' || wave.zombies.every(({ type }) => isFirstSet(type));
  const hasFirstPlants = plants.every(isFirstSet) && planted.every(({ type }) => isFirstSet(type));
  return hasFirstPlants && waves.every(hasFirstZombies) && standing.length === 0 && moves === undefined ? 1 : 2;
}
