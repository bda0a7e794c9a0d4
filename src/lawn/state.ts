import { type Bits, least, NONE, toggled, withoutLeast } from './bits.ts';
import { ALL_COLUMNS, ALL_LANES, isSameTile, LANES, type Tile } from './board.ts';
import { book, type Income, noIncome } from './income.ts';
import { ageOf, type Gun, type Lane, type Lanes, laneOf, type Plant, type Zombie } from './lane.ts';
import { dealLevel } from './level/deal.ts';
import type { Arrival, DealtLevel, Level } from './level/level.ts';
import type { Trap } from './plant-rules.ts';
import { newPlant, plantRules, SUN_PERIOD } from './plants.ts';
import { newZombie, updatePace, type ZombieType, zombieRules } from './zombies.ts';

export type Status = 'playing' | 'won' | 'lost';

/** A cleared wave gives way to the next only once it has lasted this many turns. */
export const SHORTEST_WAVE = 7;

/** A position in a game. Outside the package it is opaque: `view` tells what is in it. */
export interface State {
  /** @internal */
  readonly level: DealtLevel;
  /** @internal */
  readonly lanes: Lanes;
  /** @internal With the next two, it sums up the pieces, so that a turn needn't visit them. */
  readonly income: Income;
  /** @internal The ranks of the traps. */
  trapRanks: Bits;
  /** @internal How many pieces can act across lanes. A zombie still counts once it is gone. */
  crossers: number;
  /** @internal Turns played. */
  turn: number;
  /** @internal */
  sun: number;
  /** @internal The current wave, from 0. */
  wave: number;
  /** @internal Turns played in the current wave. */
  waveTurn: number;
  /** @internal How many of the current wave's arrivals have come. */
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
  const state: State = {
    level,
    lanes: ALL_LANES.map((y) => emptyLane(y, level.mowers.includes(y))),
    income: noIncome(),
    trapRanks: NONE,
    crossers: 0,
    turn: 0,
    sun: level.sun,
    wave: 0,
    waveTurn: 0,
    arrived: 0,
    nextZombieId: 0,
    status: 'playing',
  };
  for (const { type, x, y } of level.planted) addPlant(state, newPlant(type, x, y, 1));
  for (const { type, x, y, health } of level.standing ?? []) {
    const zombie = addZombie(state, type, x, y);
    zombie.hp = health ?? zombie.hp;
    updatePace(zombie);
  }
  return state;
}

const NO_PLANTS = ALL_COLUMNS.map((): Plant | null => null);
const NO_GUNS: readonly Gun[] = [];

function emptyLane(y: number, hasMower: boolean): Lane {
  const plants = NO_PLANTS.slice();
  return { y, plants, guns: NO_GUNS, lenses: NONE, traps: NONE, detours: NONE, zombies: [], turncoats: [], hasMower };
}

// Copies name every field: a spread would give them another shape in the engine, and slow down every turn.
export function copyState(state: State): State {
  const { level, trapRanks, crossers, turn, sun, wave, waveTurn, arrived, nextZombieId, status } = state;
  const lanes = state.lanes.map(copyLane);
  const income = state.income.slice();
  return { level, lanes, income, trapRanks, crossers, turn, sun, wave, waveTurn, arrived, nextZombieId, status };
}

function copyLane(lane: Lane): Lane {
  const { y, guns, lenses, traps, detours, hasMower } = lane;
  const zombies = lane.zombies.map(copyZombie);
  // Nothing is ever added to a list of turncoats, so an empty one can be shared.
  const turncoats = lane.turncoats.length > 0 ? zombies.filter((zombie) => zombie.hypnotized) : lane.turncoats;
  return { y, plants: lane.plants.slice(), guns, lenses, traps, detours, zombies, turncoats, hasMower };
}

function copyZombie({ id, type, code, x, y, hp, steps, pace, chilled, hypnotized, usedTrick }: Zombie): Zombie {
  return { id, type, code, x, y, hp, steps, pace, chilled, hypnotized, usedTrick };
}

/**
 * All that bears on the rest of a game, but for the sun: on one level, two positions with the same key and sun play
 * alike from there on. Given only some lanes, it has nothing of the others but the sun that they make.
 */
export function keyOf(state: State, lanes: readonly number[] = ALL_LANES): string {
  const { turn, wave, waveTurn, arrived } = state;
  const clock = arrived < currentWave(state).length ? waveTurn : Math.min(waveTurn, SHORTEST_WAVE);
  const moves = movesLeft(state) ?? 0;
  const codes = [turn % SUN_PERIOD, wave, arrived, clock, moves >> 16, moves & 0xffff, ...state.income];
  for (const y of lanes) {
    const { zombies, plants, hasMower } = laneAt(state, y);
    codes.push(Number(hasMower), zombies.length);
    for (const { id, code, x, hp, steps, chilled, hypnotized, usedTrick } of zombies) {
      codes.push(id, code, x, hp, steps, Number(chilled) + 2 * Number(hypnotized) + 4 * Number(usedTrick));
    }
    for (const plant of plants) {
      if (plant) codes.push(plant.hp, plant.code, plantRules(plant).phase(ageOf(plant, turn)));
      else codes.push(0);
    }
  }
  return String.fromCharCode(...codes);
}

export function addZombie(state: State, type: ZombieType, x: number, y: number): Zombie {
  const zombie = newZombie(type, state.nextZombieId++, x, y);
  laneAt(state, y).zombies.push(zombie);
  if (zombieRules(zombie).dodges) state.crossers++;
  return zombie;
}

/** Puts a plant on its tile, which must be empty. */
export function addPlant(state: State, plant: Plant): void {
  putOnTile(state, plant, plant);
  tally(state, plant, 1);
}

export function removePlant(state: State, plant: Plant): void {
  putOnTile(state, plant, null);
  tally(state, plant, -1);
}

export function woundPlant(state: State, plant: Plant, damage: number): void {
  const { type, code, x, y, plantedOn, hp } = plant;
  if (hp <= damage) removePlant(state, plant);
  else putOnTile(state, plant, { type, code, x, y, plantedOn, hp: hp - damage });
}

function putOnTile({ lanes }: State, tile: Plant, plant: Plant | null): void {
  (laneOf(tile, lanes).plants as (Plant | null)[])[tile.x] = plant;
}

function tally(state: State, plant: Plant, sign: 1 | -1): void {
  const { sun, shot, lanesReached, lens, trap, diverts } = plantRules(plant);
  const { type, x, y, plantedOn } = plant;
  const lane = laneOf(plant, state.lanes);
  if (sun > 0) book(state.income, plantedOn + SUN_PERIOD - 1, sign * sun);
  if (shot !== null) {
    for (let aim = Math.max(0, y - lanesReached); aim <= y + lanesReached && aim < LANES; aim++) {
      const covered = laneAt(state, aim);
      covered.guns = sign > 0 ? withGun(covered.guns, { type, x, y, shot }) : withoutGun(covered.guns, plant);
    }
  }
  if (lens !== null) lane.lenses = toggled(lane.lenses, x);
  if (trap !== null) {
    lane.traps = toggled(lane.traps, x);
    state.trapRanks = sign > 0 ? state.trapRanks | (1 << trap.rank) : trapRanksOf(state);
  }
  if (diverts) lane.detours = toggled(lane.detours, x);
  if (diverts || lanesReached > 0) state.crossers += sign;
}

/** In the order of firing: by column, then by lane. */
function withGun(guns: readonly Gun[], gun: Gun): Gun[] {
  const list = Array<Gun>(guns.length + 1);
  let index = guns.length;
  for (; index > 0 && isBefore(gun, guns[index - 1] as Gun); index--) list[index] = guns[index - 1] as Gun;
  list[index] = gun;
  while (index-- > 0) list[index] = guns[index] as Gun;
  return list;
}

function withoutGun(guns: readonly Gun[], tile: Tile): Gun[] {
  return guns.filter((gun) => !isSameTile(gun, tile));
}

function isBefore(a: Tile, b: Tile): boolean {
  return a.x < b.x || (a.x === b.x && a.y < b.y);
}

function trapRanksOf({ lanes }: State): Bits {
  let ranks = NONE;
  for (const { traps, plants } of lanes) {
    for (let columns = traps; columns !== NONE; columns = withoutLeast(columns)) {
      ranks |= 1 << (plantRules(plants[least(columns)] as Plant).trap as Trap).rank;
    }
  }
  return ranks;
}

export function laneAt(state: State, y: number): Lane {
  const lane = state.lanes[y];
  if (!lane) throw new RangeError(`There is no lane ${y}.`);
  return lane;
}

export function isOver(state: State): boolean {
  return state.status !== 'playing';
}

/** For a level with a move limit: in how many more turns something other than a skip is legal. */
export function movesLeft({ level, turn }: State): number | undefined {
  return level.moves === undefined ? undefined : Math.max(0, level.moves - turn);
}

const NO_ARRIVALS: readonly Arrival[] = [];

export function currentWave(state: State): readonly Arrival[] {
  return state.level.waves[state.wave] ?? NO_ARRIVALS;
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
