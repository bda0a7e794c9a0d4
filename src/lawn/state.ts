import { type Bits, NONE, toggled } from './bits.ts';
import { ALL_COLUMNS, ALL_LANES } from './board.ts';
import { book, type Income, noIncome } from './income.ts';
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
  /** By column. Changed only through `setPlant` and `woundPlant`, which keep the next three in step. */
  readonly plants: readonly (Plant | null)[];
  /** The columns of the shooters and of the mines, so that a turn visits no other tile. */
  shooters: Bits;
  mines: Bits;
  /** The state's own, which all its lanes add to. */
  readonly income: Income;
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
  /** @internal */
  readonly income: Income;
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
  const income = noIncome();
  const lanes = ALL_LANES.map((y) => emptyLane(y, level.mowers.includes(y), income));
  const { sun } = level;
  const state: State = {
    level,
    lanes,
    income,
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

function emptyLane(y: number, hasMower: boolean, income: Income): Lane {
  return { y, plants: NO_PLANTS.slice(), shooters: NONE, mines: NONE, income, zombies: [], turncoats: [], hasMower };
}

/** Puts a plant on a tile, or clears the tile. */
export function setPlant(lane: Lane, x: number, plant: Plant | null): void {
  const old = lane.plants[x];
  if (old) tally(lane, old, -1);
  (lane.plants as (Plant | null)[])[x] = plant;
  if (plant) tally(lane, plant, 1);
}

export function woundPlant(lane: Lane, { type, kind, x, plantedOn, hp }: Plant, damage: number): void {
  if (hp <= damage) setPlant(lane, x, null);
  else (lane.plants as (Plant | null)[])[x] = { type, kind, x, plantedOn, hp: hp - damage };
}

function tally(lane: Lane, { kind, x, plantedOn }: Plant, sign: 1 | -1): void {
  if (kind.role === 'shooter') lane.shooters = toggled(lane.shooters, x);
  else if (kind.role === 'explosive') lane.mines = toggled(lane.mines, x);
  else if (kind.sun > 0) book(lane.income, plantedOn + SUN_PERIOD - 1, sign * kind.sun);
}

export function newPlant(type: PlantType, x: number, plantedOn: number): Plant {
  const kind = PLANTS[type];
  return { type, kind, x, plantedOn, hp: kind.health };
}

// Copies name every field: a spread would give them another shape in the engine, and slow down every turn.
export function copyState(state: State): State {
  const { level, turn, sun, wave, waveTurn, arrived, nextZombieId, status } = state;
  const income = state.income.slice();
  const lanes = state.lanes.map((lane) => copyLane(lane, income));
  return { level, lanes, income, turn, sun, wave, waveTurn, arrived, nextZombieId, status };
}

function copyLane(lane: Lane, income: Income): Lane {
  const { y, shooters, mines, hasMower } = lane;
  const zombies = lane.zombies.map(copyZombie);
  const turncoats = lane.turncoats.length > 0 ? zombies.filter((zombie) => zombie.hypnotized) : [];
  return { y, plants: lane.plants.slice(), shooters, mines, income, zombies, turncoats, hasMower };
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
  const pace = kind.rage !== null && isEnraged(zombie) ? kind.rage.pace : kind.pace;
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
