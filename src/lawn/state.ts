import { type Bits, has, NONE, withBit } from './bits.ts';
import { ALL_COLUMNS, ALL_LANES } from './board.ts';
import { dealLevel } from './level/deal.ts';
import type { Arrival, DealtLevel, Level } from './level/level.ts';
import { PLANTS, type PlantKind, type PlantType, SUN_PERIOD } from './plants.ts';
import { CHILL_FACTOR, type ZombieKind, type ZombieType } from './zombies.ts';

/** Never changed, so that copies of a state can share it: a bite replaces it. */
export interface Plant {
  readonly type: PlantType;
  readonly kind: PlantKind;
  readonly x: number;
  /** The turn in which its age is 1. */
  readonly plantedOn: number;
  readonly hp: number;
}

export interface Zombie {
  /** Its place in the game's order of arrival. */
  readonly id: number;
  readonly type: ZombieType;
  readonly kind: ZombieKind;
  x: number;
  hp: number;
  /** Turns spent walking since it last moved. */
  steps: number;
  chilled: boolean;
  hypnotized: boolean;
}

/** Nothing in one lane ever touches another: lanes share only the sun and the wave. */
export interface Lane {
  readonly y: number;
  /** By column. Changed only through `setPlant`, which keeps the next four in step. */
  readonly plants: readonly (Plant | null)[];
  /** The columns of each kind of plant that acts, so that a turn visits no other tile. */
  sunflowers: Bits;
  shooters: Bits;
  mines: Bits;
  /** The turns of the sun's period in which a sunflower here pays, or once did. */
  sunTurns: Bits;
  /** In order of arrival. */
  zombies: Zombie[];
  /** The hypnotized among them, so that a crowd needn't be searched once for each of its members. */
  turncoats: Zombie[];
  hasMower: boolean;
}

export type Status = 'playing' | 'won' | 'lost';

/** A position in a game. Outside the package it is opaque: `view` tells what is in it. */
export interface State {
  /** @internal */
  readonly level: DealtLevel;
  /** @internal */
  readonly lanes: readonly Lane[];
  /** @internal Turns played. */
  turn: number;
  /** @internal */
  sun: number;
  /** @internal The current wave, from 0. */
  wave: number;
  /** @internal Turns played in the current wave. */
  waveTurn: number;
  /** @internal How many of the current wave have arrived. */
  arrived: number;
  /** @internal */
  nextZombieId: number;
  status: Status;
}

/** The start of a level, with its open lanes drawn from the seed. */
export function newGame(level: Level, seed: string): State {
  return startOf(dealLevel(level, String(seed)));
}

export function startOf(level: DealtLevel): State {
  const lanes = ALL_LANES.map((y) => emptyLane(y, level.mowers.includes(y)));
  const { sun } = level;
  const state: State = {
    level,
    lanes,
    turn: 0,
    sun,
    wave: 0,
    waveTurn: 0,
    arrived: 0,
    nextZombieId: 0,
    status: 'playing',
  };
  for (const { type, x, y } of level.planted) setPlant(laneAt(state, y), x, newPlant(type, x, 1));
  return state;
}

const NO_PLANTS = ALL_COLUMNS.map((): Plant | null => null);

function emptyLane(y: number, hasMower: boolean): Lane {
  return {
    y,
    plants: NO_PLANTS.slice(),
    sunflowers: NONE,
    shooters: NONE,
    mines: NONE,
    sunTurns: NONE,
    zombies: [],
    turncoats: [],
    hasMower,
  };
}

/** Puts a plant on a tile, or clears the tile. */
export function setPlant(lane: Lane, x: number, plant: Plant | null): void {
  (lane.plants as (Plant | null)[])[x] = plant;
  const kind = plant?.kind;
  lane.sunflowers = withBit(lane.sunflowers, x, kind?.role === 'passive' && kind.sun > 0);
  lane.shooters = withBit(lane.shooters, x, kind?.role === 'shooter');
  lane.mines = withBit(lane.mines, x, kind?.role === 'explosive');
  if (plant && has(lane.sunflowers, x)) {
    lane.sunTurns = withBit(lane.sunTurns, (plant.plantedOn + SUN_PERIOD - 1) % SUN_PERIOD, true);
  }
}

export function newPlant(type: PlantType, x: number, plantedOn: number): Plant {
  const kind = PLANTS[type];
  return { type, kind, x, plantedOn, hp: kind.health };
}

// Copies name every field: a spread would give them another shape in the engine, and slow down every turn.
export function copyState({ level, lanes, turn, sun, wave, waveTurn, arrived, nextZombieId, status }: State): State {
  return { level, lanes: lanes.map(copyLane), turn, sun, wave, waveTurn, arrived, nextZombieId, status };
}

function copyLane(lane: Lane): Lane {
  const { y, sunflowers, shooters, mines, sunTurns, hasMower } = lane;
  const zombies = lane.zombies.map(copyZombie);
  const turncoats = lane.turncoats.length > 0 ? zombies.filter((zombie) => zombie.hypnotized) : [];
  return { y, plants: lane.plants.slice(), sunflowers, shooters, mines, sunTurns, zombies, turncoats, hasMower };
}

function copyZombie({ id, type, kind, x, hp, steps, chilled, hypnotized }: Zombie): Zombie {
  return { id, type, kind, x, hp, steps, chilled, hypnotized };
}

export function laneAt(state: State, y: number): Lane {
  const lane = state.lanes[y];
  if (!lane) throw new RangeError(`There is no lane ${y}.`);
  return lane;
}

export function ageOf(plant: Plant, turn: number): number {
  return turn - plant.plantedOn + 1;
}

export function isEnraged({ kind, hp }: Pick<Zombie, 'kind' | 'hp'>): boolean {
  return kind.rage !== null && hp <= kind.rage.health;
}

export function paceOf(zombie: Zombie): number {
  const { kind } = zombie;
  const pace = kind.rage && isEnraged(zombie) ? kind.rage.pace : kind.pace;
  return zombie.chilled ? pace * CHILL_FACTOR : pace;
}

export function currentWave(state: State): readonly Arrival[] {
  return state.level.waves[state.wave] ?? [];
}

/** The hostile zombies on the lawn, and the current wave's that are still to come. */
export function zombiesRemaining(state: State): number {
  let remaining = currentWave(state).length - state.arrived;
  for (const lane of state.lanes) remaining += lane.zombies.length - lane.turncoats.length;
  return remaining;
}

export function mowersUsed(state: State): number {
  return state.level.mowers.length - state.lanes.filter((lane) => lane.hasMower).length;
}
