// A whole turn. It knows its steps, and no piece by name. As in shots.ts, the loops go by index, for speed.
import { type Bits, below, least, NONE, withoutLeast } from './bits.ts';
import { LANES, LAST_COLUMN } from './board.ts';
import { type EventLog, type LawnEvent, plantRef, zombieRef } from './events.ts';
import { incomeIn } from './income.ts';
import { ageOf, type Lane, type Plant } from './lane.ts';
import { march, marchDown } from './march.ts';
import type { Move } from './moves.ts';
import { FALLING_SUN, newPlant, plantRules, SUN_PERIOD } from './plants.ts';
import { fireDown, fireShots, NOBODY } from './shots.ts';
import { addPlant, addZombie, currentWave, laneAt, removePlant, SHORTEST_WAVE, type State } from './state.ts';
import { springTraps } from './traps.ts';

/** Plays one turn in place. The move must be legal: `play` is the checked and pure way in. */
export function step(state: State, move: Move, log?: EventLog): void {
  state.turn++;
  state.waveTurn++;
  if (move.kind !== 'skip') makeMove(state, move, log);
  gatherSun(state, log);
  const breached = state.crossers === 0 && log === undefined ? fightLaneByLane(state) : fight(state, log);
  if (breached !== NONE) runMowers(state, breached, log);
  const hasAllArrived = admitArrivals(state, log);
  if (state.trapRanks !== NONE) springTraps(state, log);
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

/** Steps 3 and 4. Gives the lanes in which a zombie has reached the house. */
function fight(state: State, log: EventLog): Bits {
  fireShots(state.lanes, log);
  return march(state, log);
}

/** The same, and faster, while lanes don't touch and nobody asks in which order things happened. */
function fightLaneByLane(state: State): Bits {
  const { lanes } = state;
  let breached = NONE;
  for (let left = occupiedLanes(state); left !== NONE; left = withoutLeast(left)) {
    const y = least(left);
    const lane = lanes[y] as Lane;
    if (lane.guns.length > 0) fireDown(lane, NOBODY, undefined);
    if (marchDown(lane, state, undefined)) breached |= 1 << y;
  }
  return breached;
}

function occupiedLanes({ lanes }: State): Bits {
  let occupied = NONE;
  for (let y = 0; y < LANES; y++) occupied |= below(0, (lanes[y] as Lane).zombies.length) << y;
  return occupied;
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
    const zombie = addZombie(state, next.type, LAST_COLUMN, next.lane);
    log?.push({ kind: 'arrived', zombie: zombieRef(zombie) });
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
