// A whole turn. As in lane.ts, the loops that run in every turn go by index, for speed.

import { NONE } from './bits.ts';
import { type EventLog, type LawnEvent, plantRef } from './events.ts';
import { incomeIn } from './income.ts';
import { admitZombie, defendHouse, fireShooters, moveZombies, triggerMines } from './lane.ts';
import type { Move } from './moves.ts';
import { FALLING_SUN, SUN_PERIOD } from './plants.ts';
import { ageOf, currentWave, type Lane, laneAt, newPlant, type State, setPlant } from './state.ts';

/** A cleared wave gives way to the next only once it has lasted this many turns. */
export const SHORTEST_WAVE = 7;

/** Plays one turn in place. The move must be legal: `play` is the checked and pure way in. */
export function step(state: State, move: Move, log?: EventLog): void {
  state.turn++;
  state.waveTurn++;
  if (move.kind !== 'skip') makeMove(state, move, log);
  gatherSun(state, log);
  const hasMines = playLanes(state, log);
  const hasAllArrived = admitArrivals(state, log);
  if (hasMines) for (const lane of state.lanes) triggerMines(lane, state.turn, log);
  if (hasAllArrived && isLawnClear(state)) endWave(state, log);
}

function gatherSun(state: State, log: EventLog): void {
  if (state.turn % SUN_PERIOD === 0) {
    state.sun += FALLING_SUN;
    log?.push({ kind: 'sun-fell', amount: FALLING_SUN });
  }
  const income = incomeIn(state.income, state.turn);
  state.sun += income;
  if (log && income > 0) reportIncome(state, log);
}

function reportIncome({ lanes, turn }: State, log: LawnEvent[]): void {
  for (const lane of lanes) {
    for (const plant of lane.plants) {
      if (plant?.kind.role !== 'passive' || plant.kind.sun === 0 || ageOf(plant, turn) % SUN_PERIOD !== 0) continue;
      log.push({ kind: 'sun-made', plant: plantRef(plant, lane), amount: plant.kind.sun });
    }
  }
}

/**
 * Shooters, zombies and mowers. Lanes never touch, so each takes all three steps in one visit, which is
 * faster; the events are still reported step by step. Tells whether there is a mine on the lawn.
 */
function playLanes(state: State, log: EventLog): boolean {
  const shots: EventLog = log && [];
  const moves: EventLog = log && [];
  const mowings: EventLog = log && [];
  let mines = NONE;
  const { lanes } = state;
  for (let y = 0; y < lanes.length; y++) {
    const lane = lanes[y] as Lane;
    mines |= lane.mines;
    if (lane.zombies.length === 0) continue;
    fireShooters(lane, shots);
    const isAtHouse = moveZombies(lane, moves);
    if (isAtHouse && !defendHouse(lane, mowings)) lose(state, lane.y, mowings);
  }
  log?.push(...(shots ?? []), ...(moves ?? []), ...(mowings ?? []));
  return mines !== NONE;
}

function makeMove(state: State, move: Exclude<Move, { kind: 'skip' }>, log: EventLog): void {
  const lane = laneAt(state, move.y);
  if (move.kind === 'place') {
    const plant = newPlant(move.plant, move.x, state.turn);
    setPlant(lane, move.x, plant);
    state.sun -= plant.kind.cost;
    log?.push({ kind: 'placed', plant: plantRef(plant, lane) });
  } else {
    const plant = lane.plants[move.x];
    setPlant(lane, move.x, null);
    if (plant) log?.push({ kind: 'removed', plant: plantRef(plant, lane) });
  }
}

function lose(state: State, y: number, log: EventLog): void {
  state.status = 'lost';
  log?.push({ kind: 'lost', y });
}

/** Tells whether the whole wave is in. */
function admitArrivals(state: State, log: EventLog): boolean {
  const wave = currentWave(state);
  for (; state.arrived < wave.length; state.arrived++) {
    const next = wave[state.arrived];
    if (next?.turn !== state.waveTurn) return false;
    admitZombie(laneAt(state, next.lane), next.type, state.nextZombieId++, log);
  }
  return true;
}

function isLawnClear({ lanes }: State): boolean {
  for (let y = 0; y < lanes.length; y++) {
    const { zombies, turncoats } = lanes[y] as Lane;
    if (zombies.length > turncoats.length) return false;
  }
  return true;
}

function endWave(state: State, log: EventLog): void {
  if (state.wave === state.level.waves.length - 1) {
    state.status = 'won';
    log?.push({ kind: 'won' });
  } else if (state.waveTurn >= SHORTEST_WAVE) {
    state.wave++;
    state.waveTurn = 0;
    state.arrived = 0;
    log?.push({ kind: 'wave-began', wave: state.wave + 1 });
  }
}
