import { type EventLog, plantRef } from './events.ts';
import { admitZombie, defendHouse, fireShooters, harvestSun, moveZombies, triggerMines } from './lane.ts';
import type { Move } from './moves.ts';
import { FALLING_SUN, SUN_PERIOD } from './plants.ts';
import { currentWave, laneAt, newPlant, type State, zombiesRemaining } from './state.ts';

/** A cleared wave gives way to the next only once it has lasted this many turns. */
export const SHORTEST_WAVE = 7;

/** Plays one turn in place. The move must be legal: `play` is the checked and pure way in. */
export function step(state: State, move: Move, log?: EventLog): void {
  state.turn++;
  state.waveTurn++;
  const { lanes, turn } = state;

  makeMove(state, move, log);
  collectSun(state, log);
  for (const lane of lanes) if (lane.zombies.length > 0) fireShooters(lane, log);
  for (const lane of lanes) if (lane.zombies.length > 0) moveZombies(lane, log);
  for (const lane of lanes) if (!defendHouse(lane, log)) lose(state, lane.y, log);
  admitArrivals(state, log);
  for (const lane of lanes) if (lane.zombies.length > 0) triggerMines(lane, turn, log);
  advanceWave(state, log);
}

function makeMove(state: State, move: Move, log: EventLog): void {
  if (move.kind === 'skip') return;
  const lane = laneAt(state, move.y);
  if (move.kind === 'place') {
    const plant = newPlant(move.plant, move.x, state.turn);
    lane.plants[move.x] = plant;
    state.sun -= plant.kind.cost;
    log?.push({ kind: 'placed', plant: plantRef(plant, lane) });
  } else {
    const plant = lane.plants[move.x];
    lane.plants[move.x] = null;
    if (plant) log?.push({ kind: 'removed', plant: plantRef(plant, lane) });
  }
}

function collectSun(state: State, log: EventLog): void {
  if (state.turn % SUN_PERIOD === 0) {
    state.sun += FALLING_SUN;
    log?.push({ kind: 'sun-fell', amount: FALLING_SUN });
  }
  for (const lane of state.lanes) state.sun += harvestSun(lane, state.turn, log);
}

function lose(state: State, y: number, log: EventLog): void {
  state.status = 'lost';
  log?.push({ kind: 'lost', y });
}

function admitArrivals(state: State, log: EventLog): void {
  const wave = currentWave(state);
  for (let next = wave[state.arrived]; next?.turn === state.waveTurn; next = wave[++state.arrived]) {
    admitZombie(laneAt(state, next.lane), next.type, state.nextZombieId++, log);
  }
}

function advanceWave(state: State, log: EventLog): void {
  if (zombiesRemaining(state) > 0) return;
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
