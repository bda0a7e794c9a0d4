import type { PlantRef, ZombieRef } from './events.ts';
import { ageOf, type Plant, type Zombie } from './lane.ts';
import type { PlantSigns } from './plant-rules.ts';
import { plantRules, turnsUntilSun } from './plants.ts';
import { movesLeft, type State, type Status, zombiesRemaining } from './state.ts';
import { isEnraged, type ZombieSigns, zombieRules } from './zombies.ts';

// Every countdown is in turns, and 1 means the coming turn.

export interface PlantView extends PlantRef, PlantSigns {
  readonly hp: number;
}

export interface ZombieView extends ZombieRef, ZombieSigns {
  readonly hp: number;
  readonly chilled: boolean;
  readonly hypnotized: boolean;
  /** Whether it has dropped its paper. */
  readonly enraged: boolean;
  /** Turns of walking until it moves. */
  readonly stepIn: number;
}

/** A state as plain JSON. */
export interface View {
  /** Turns played. */
  readonly turn: number;
  readonly sun: number;
  /** From 1. */
  readonly wave: number;
  readonly waves: number;
  /** The hostile zombies on the lawn, and the current wave's that are still to come. */
  readonly remaining: number;
  readonly status: Status;
  /** Only with a move limit. At 0, only `skip` is legal. */
  readonly movesLeft?: number;
  /** Until sun next falls from the sky. */
  readonly sunIn: number;
  /** By lane. */
  readonly mowers: readonly boolean[];
  /** By lane, then column. */
  readonly plants: readonly PlantView[];
  /** In order of arrival. */
  readonly zombies: readonly ZombieView[];
}

export function view(state: State): View {
  const { turn, lanes } = state;
  const moves = movesLeft(state);
  return {
    turn,
    sun: state.sun,
    wave: state.wave + 1,
    waves: state.level.waves.length,
    remaining: zombiesRemaining(state),
    status: state.status,
    ...(moves !== undefined && { movesLeft: moves }),
    sunIn: turnsUntilSun(turn),
    mowers: lanes.map((lane) => lane.hasMower),
    plants: lanes.flatMap((lane) => lane.plants.flatMap((plant) => (plant ? viewPlant(plant, turn) : []))),
    zombies: lanes.flatMap((lane) => lane.zombies.map(viewZombie)).sort((a, b) => a.id - b.id),
  };
}

function viewPlant(plant: Plant, turn: number): PlantView {
  const { type, x, y, hp } = plant;
  return { type, x, y, hp, ...plantRules(plant).signs?.(plant, ageOf(plant, turn)) };
}

function viewZombie(zombie: Zombie): ZombieView {
  const { id, type, x, y, hp, chilled, hypnotized } = zombie;
  const stepIn = Math.max(1, zombie.pace - zombie.steps);
  const signs = zombieRules(zombie).signs?.(zombie);
  return { type, x, y, hp, chilled, hypnotized, id, enraged: isEnraged(zombie), stepIn, ...signs };
}
