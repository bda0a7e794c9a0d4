import type { PlantRef, ZombieRef } from './events.ts';
import { SUN_PERIOD } from './plants.ts';
import {
  ageOf,
  isEnraged,
  type Lane,
  type Plant,
  paceOf,
  type State,
  type Status,
  type Zombie,
  zombiesRemaining,
} from './state.ts';

// Every countdown is in turns, and 1 means the coming turn.

export interface PlantView extends PlantRef {
  readonly hp: number;
  /** For a plant that gives sun. */
  readonly sunIn?: number;
  /** For a mine; 0 once it is armed. */
  readonly armedIn?: number;
}

export interface ZombieView extends ZombieRef {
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
  return {
    turn,
    sun: state.sun,
    wave: state.wave + 1,
    waves: state.level.waves.length,
    remaining: zombiesRemaining(state),
    status: state.status,
    sunIn: turnsUntilSun(turn),
    mowers: lanes.map((lane) => lane.hasMower),
    plants: lanes.flatMap((lane) => lane.plants.flatMap((plant) => (plant ? viewPlant(plant, lane, turn) : []))),
    zombies: lanes
      .flatMap((lane) => lane.zombies.map((zombie) => viewZombie(zombie, lane)))
      .sort((a, b) => a.id - b.id),
  };
}

function turnsUntilSun(age: number): number {
  return SUN_PERIOD - (age % SUN_PERIOD);
}

function viewPlant(plant: Plant, { y }: Lane, turn: number): PlantView {
  const { type, kind, x, hp } = plant;
  const age = ageOf(plant, turn);
  if (kind.role === 'passive' && kind.sun > 0) return { type, x, y, hp, sunIn: turnsUntilSun(age) };
  if (kind.role === 'explosive') return { type, x, y, hp, armedIn: Math.max(0, kind.armedAt - age) };
  return { type, x, y, hp };
}

function viewZombie(zombie: Zombie, { y }: Lane): ZombieView {
  const { id, type, x, hp, chilled, hypnotized } = zombie;
  const stepIn = Math.max(1, paceOf(zombie) - zombie.steps);
  return { type, x, y, hp, chilled, hypnotized, id, enraged: isEnraged(zombie), stepIn };
}
