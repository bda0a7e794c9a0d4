// What stands on the lawn. It is plain data, so that a state can be cloned or posted to a worker.
import type { Bits } from './bits.ts';
import { LAST_COLUMN, sidestepFrom, type Tile } from './board.ts';
import { type EventLog, type PlantRef, zombieRef } from './events.ts';
import type { PlantType, ZombieType } from './roster.ts';

/** Never changed, so that copies of a state can share it: a bite replaces it. */
export interface Plant extends Tile {
  readonly type: PlantType;
  /** Its type's place in the roster, which finds its rules faster than the word does. */
  readonly code: number;
  /** The turn in which its age is 1. */
  readonly plantedOn: number;
  readonly hp: number;
}

export interface Zombie {
  /** Its place in the game's order of arrival. */
  readonly id: number;
  readonly type: ZombieType;
  /** As a plant's. */
  readonly code: number;
  x: number;
  y: number;
  hp: number;
  /** Turns spent walking since it last moved. */
  steps: number;
  /** Turns to cross a tile, as it is now: `updatePace` keeps it so. */
  pace: number;
  chilled: boolean;
  hypnotized: boolean;
  /** Whether it has done what it can do only once. */
  usedTrick: boolean;
}

export interface Shot {
  readonly damage: number;
  readonly chills: boolean;
}

export interface Gun extends PlantRef {
  readonly shot: Shot;
}

export interface Lane {
  readonly y: number;
  /** By column. Changed only through `addPlant`, `removePlant` and `woundPlant`, which keep the next four in step. */
  readonly plants: readonly (Plant | null)[];
  /** The plants that fire down this lane, in their order. Copies of a state share the list, so a change replaces it. */
  guns: readonly Gun[];
  /** The columns of the plants that change a passing shot. */
  lenses: Bits;
  /** The columns of the traps. */
  traps: Bits;
  /** The columns of the plants that can send a zombie to another lane. */
  detours: Bits;
  /** In order of arrival. */
  zombies: Zombie[];
  /** The hypnotized among them, so that a crowd needn't be searched once for each of its members. */
  turncoats: Zombie[];
  hasMower: boolean;
}

export type Lanes = readonly Lane[];

export function laneOf({ y }: Tile, lanes: Lanes): Lane {
  return lanes[y] as Lane;
}

export function ageOf(plant: Plant, turn: number): number {
  return turn - plant.plantedOn + 1;
}

/** Moves a hostile zombie to a neighbouring lane, where it keeps its place in the order of arrival. */
export function sidestep(zombie: Zombie, lanes: Lanes, log: EventLog): void {
  const fromLane = zombie.y;
  const left = laneOf(zombie, lanes).zombies;
  for (let index = left.indexOf(zombie) + 1; index < left.length; index++) left[index - 1] = left[index] as Zombie;
  left.pop();

  zombie.y += sidestepFrom(zombie) === 'up' ? -1 : 1;
  const joined = laneOf(zombie, lanes).zombies;
  let index = joined.length;
  for (; index > 0 && (joined[index - 1] as Zombie).id > zombie.id; index--)
    joined[index] = joined[index - 1] as Zombie;
  joined[index] = zombie;
  log?.push({ kind: 'sidestepped', zombie: zombieRef(zombie), fromLane });
}

export function hypnotize(zombie: Zombie, lanes: Lanes, log: EventLog): void {
  const lane = laneOf(zombie, lanes);
  zombie.hypnotized = true;
  lane.turncoats = lane.zombies.filter((other) => other.hypnotized);
  log?.push({ kind: 'hypnotized', zombie: zombieRef(zombie) });
}

/** Takes away the dead, and those who have walked off the lawn. */
export function clearTheGone({ zombies, turncoats }: Lane): void {
  keepThoseOnLawn(zombies);
  if (turncoats.length > 0) keepThoseOnLawn(turncoats);
}

function keepThoseOnLawn(zombies: Zombie[]): void {
  let kept = 0;
  for (let index = 0; index < zombies.length; index++) {
    const zombie = zombies[index] as Zombie;
    if (zombie.hp > 0 && zombie.x <= LAST_COLUMN) zombies[kept++] = zombie;
  }
  // Popping is much faster than setting the length.
  while (zombies.length > kept) zombies.pop();
}
