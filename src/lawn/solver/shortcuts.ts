// What the pieces of a game let a search leave out. All of it follows from what they declare, and from no name.
import { type Bits, between, NONE } from '../bits.ts';
import { ALL_LANES, HOUSE, LANES, LAST_COLUMN } from '../board.ts';
import type { Arrival } from '../level/level.ts';
import type { PlantRules } from '../plant-rules.ts';
import { PLANT_RULES, plantRules } from '../plants.ts';
import { currentWave, laneAt, movesLeft, type State } from '../state.ts';
import { ZOMBIE_RULES, zombieRules } from '../zombies.ts';

/** True of a position and of all that can follow it. */
export interface Shortcuts {
  /** Lanes share only the sun, the moves and the wave. */
  readonly areLanesSeparate: boolean;
  readonly doZombiesKeepLanes: boolean;
  readonly doZombiesOnlyAdvance: boolean;
  /** The lanes that hold a hostile zombie, or may come to. */
  readonly attacked: readonly number[];
  /** The lanes from which a plant can act on a zombie. In the others only sun matters. */
  readonly inPlay: readonly number[];
}

export function shortcutsFor(state: State): Shortcuts {
  const plants = [...offeredRules(state), ...state.lanes.flatMap(({ y }) => plantedRules(state, y))];
  const doZombiesKeepLanes = !hasDodger(state) && !plants.some(({ diverts }) => diverts);
  const reach = Math.max(0, ...plants.map(({ lanesReached }) => lanesReached));
  const attacked = doZombiesKeepLanes ? attackedLanes(state) : ALL_LANES;
  return {
    areLanesSeparate: doZombiesKeepLanes && reach === 0,
    doZombiesKeepLanes,
    doZombiesOnlyAdvance: !plants.some(({ repels }) => repels),
    attacked,
    inPlay: ALL_LANES.filter((y) => attacked.some((lane) => Math.abs(lane - y) <= reach)),
  };
}

/** The plants that may still be placed. */
export function offeredRules(state: State): PlantRules[] {
  return movesLeft(state) === 0 ? [] : state.level.plants.map((type) => PLANT_RULES[type]);
}

export function plantedRules(state: State, y: number): PlantRules[] {
  return laneAt(state, y).plants.flatMap((plant) => (plant ? plantRules(plant) : []));
}

/** Whether a zombie that a shot sends to another lane is on the lawn, or still to come. */
function hasDodger(state: State): boolean {
  return (
    state.lanes.some(({ zombies }) => zombies.some((zombie) => zombieRules(zombie).dodges)) ||
    wavesToCome(state).some((wave) => wave.some(({ type }) => ZOMBIE_RULES[type].dodges))
  );
}

/** By lane, the column to the right of which no hostile zombie will ever stand there; the house's if none will. */
export function lastColumnsInPlay(state: State, shortcuts: Shortcuts): number[] {
  const isMoreToCome = state.wave < state.level.waves.length - 1 || state.arrived < currentWave(state).length;
  if (isMoreToCome || !shortcuts.doZombiesOnlyAdvance) {
    return ALL_LANES.map((y) => (shortcuts.attacked.includes(y) ? LAST_COLUMN : HOUSE));
  }
  const columns = state.lanes.map(({ zombies }) =>
    zombies.reduce((last, { x, hypnotized }) => (hypnotized ? last : Math.max(last, x)), HOUSE),
  );
  return shortcuts.doZombiesKeepLanes ? columns : columns.fill(Math.max(...columns));
}

/** The last column of a lane from which a plant can still act on a zombie; less than 0 if there is none. */
export function lastUsefulColumn(plant: PlantRules, y: number, lastColumns: readonly number[]): number {
  const { lanesReached, columnsBehind } = plant;
  const last = Math.max(...lastColumns.slice(Math.max(0, y - lanesReached), y + lanesReached + 1));
  return last === HOUSE ? HOUSE : last + columnsBehind;
}

/** With no move left, the lanes in which what happens can change what happens in the next lane. */
export interface Spills {
  readonly lanes: Bits;
  /** Whether a lane that comes under fire joins them. */
  readonly underFire: boolean;
}

export function spillsOf(state: State): Spills {
  const underFire = hasDodger(state);
  let lanes = NONE;
  for (const { y, guns } of state.lanes) {
    const reachesOut = plantedRules(state, y).some(({ diverts, lanesReached }) => diverts || lanesReached > 0);
    if (reachesOut || (underFire && guns.length > 0)) lanes |= 1 << y;
  }
  return { lanes, underFire };
}

/** The lanes that the last move, in lane `y`, can change before the wave ends. It places this plant, or digs one up. */
export function lanesChanged(spills: Spills, y: number, plant?: PlantRules): Bits {
  const reached = plant?.lanesReached ? withNeighbours(1 << y) : 1 << y;
  let spilling = spills.lanes;
  if (plant?.diverts) spilling |= 1 << y;
  if (plant?.shot && spills.underFire) spilling |= reached;
  for (let changed = reached; ; ) {
    const wider = changed | withNeighbours(changed & spilling);
    if (wider === changed) return changed;
    changed = wider;
  }
}

function withNeighbours(lanes: Bits): Bits {
  return between(lanes | (lanes << 1) | (lanes >> 1), 0, LANES - 1);
}

function attackedLanes(state: State): number[] {
  const coming = wavesToCome(state);
  return ALL_LANES.filter(
    (y) =>
      laneAt(state, y).zombies.some((zombie) => !zombie.hypnotized) ||
      coming.some((wave) => wave.some(({ lane }) => lane === y)),
  );
}

function wavesToCome(state: State): (readonly Arrival[])[] {
  return [currentWave(state).slice(state.arrived), ...state.level.waves.slice(state.wave + 1)];
}
