// A whole turn. It knows its steps, and no piece by name. As in shots.ts, the loops go by index, for speed.
import { type Bits, least, NONE, withoutLeast } from './bits.ts';
import { LAST_COLUMN } from './board.ts';
import { type EventLog, type LawnEvent, plantRef, zombieRef } from './events.ts';
import { incomeIn } from './income.ts';
import { ageOf, type Lane, type Plant } from './lane.ts';
import { march } from './march.ts';
import type { Move } from './moves.ts';
import { FALLING_SUN, newPlant, plantRules, SUN_PERIOD } from './plants.ts';
import { fireShots } from './shots.ts';
import { addPlant, currentWave, laneAt, removePlant, SHORTEST_WAVE, type State } from './state.ts';
import { newZombie } from './zombies.ts';

/** Plays one turn in place. The move must be legal: `play` is the checked and pure way in. */
export function step(state: State, move: Move, log?: EventLog): void {
  state.turn++;
  state.waveTurn++;
  if (move.kind !== 'skip') makeMove(state, move, log);
  gatherSun(state, log);
  fireShots(state.lanes, log);
  const breached = march(state, log);
  if (breached !== NONE) runMowers(state, breached, log);
  const hasAllArrived = admitArrivals(state, log);
  if (state.traps > 0) springTraps(state, log);
  if (hasAllArrived && isLawnClear(state)) endWave(state, log);
}

function makeMove(state: State, move: Exclude<Move, { kind: 'skip' }>, log: EventLog): void {
  if (move.kind === 'place') {
    const plant = newPlant(move.plant, move.x, move.y, state.turn);
    addPlant(state, plant);
    state.sun -= plantRules(plant).cost;
    log?.push({ kind: 'placed', plant: plantRef(plant) });
  } else {
    const plant = laneAt(state, move.y).plants[move.x] as Plant;
    removePlant(state, plant);
    log?.push({ kind: 'removed', plant: plantRef(plant) });
  }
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
      if (!plant || plantRules(plant).sun === 0 || ageOf(plant, turn) % SUN_PERIOD !== 0) continue;
      log.push({ kind: 'sun-made', plant: plantRef(plant), amount: plantRules(plant).sun });
    }
  }
}

function runMowers(state: State, breached: Bits, log: EventLog): void {
  for (let left = breached; left !== NONE; left = withoutLeast(left)) {
    const lane = laneAt(state, least(left));
    if (lane.hasMower) {
      log?.push({ kind: 'mowed', y: lane.y, zombies: lane.zombies.map(zombieRef) });
      lane.hasMower = false;
      lane.zombies = [];
      lane.turncoats = [];
    } else {
      state.status = 'lost';
      log?.push({ kind: 'lost', y: lane.y });
    }
  }
}

/** Tells whether the whole wave is in. */
function admitArrivals(state: State, log: EventLog): boolean {
  const wave = currentWave(state);
  for (; state.arrived < wave.length; state.arrived++) {
    const next = wave[state.arrived];
    if (next?.turn !== state.waveTurn) return false;
    const zombie = newZombie(next.type, state.nextZombieId++, LAST_COLUMN, next.lane);
    laneAt(state, next.lane).zombies.push(zombie);
    log?.push({ kind: 'arrived', zombie: zombieRef(zombie) });
  }
  return true;
}

/** Rank by rank. Within a rank, only the order along each lane changes anything, so they go lane by lane. */
function springTraps(state: State, log: EventLog): void {
  const { lanes, turn } = state;
  for (let ranks = trapRanks(state); ranks !== NONE; ranks = withoutLeast(ranks)) {
    const rank = least(ranks);
    for (let y = 0; y < lanes.length; y++) {
      const { traps, plants } = lanes[y] as Lane;
      for (let columns = traps; columns !== NONE; columns = withoutLeast(columns)) {
        const plant = plants[least(columns)] as Plant;
        const { trap, trapRank } = plantRules(plant);
        if (trapRank === rank && trap?.(plant, ageOf(plant, turn), lanes, log)) removePlant(state, plant);
      }
    }
  }
}

function trapRanks({ lanes }: State): Bits {
  let ranks = NONE;
  for (let y = 0; y < lanes.length; y++) {
    const { traps, plants } = lanes[y] as Lane;
    for (let columns = traps; columns !== NONE; columns = withoutLeast(columns)) {
      ranks |= 1 << plantRules(plants[least(columns)] as Plant).trapRank;
    }
  }
  return ranks;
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
