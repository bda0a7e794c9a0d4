// Step 4: each zombie bites or walks. As in shots.ts, the loops go by index, for speed.
import { type Bits, has, NONE } from './bits.ts';
import { ALL_LANES, HOUSE, LAST_COLUMN } from './board.ts';
import { type EventLog, type LawnEvent, plantRef, zombieRef } from './events.ts';
import { clearTheGone, type Lane, laneOf, type Plant, type Zombie } from './lane.ts';
import { plantRules } from './plants.ts';
import { type State, woundPlant } from './state.ts';
import { hurt, isUnderground, updatePace, zombieRules } from './zombies.ts';

/** Gives the lanes in which a zombie has reached the house. */
export function march(state: State, log: EventLog): Bits {
  return isAnyAtDetour(state) ? marchInOrder(state, log) : marchByLane(state, log);
}

function isAnyAtDetour({ lanes }: State): boolean {
  for (let y = 0; y < lanes.length; y++) {
    const { detours, zombies } = lanes[y] as Lane;
    if (detours === NONE) continue;
    for (let index = 0; index < zombies.length; index++) if (has(detours, (zombies[index] as Zombie).x)) return true;
  }
  return false;
}

/** While no zombie can change lanes in this step, the order of arrival matters only within each lane. */
function marchByLane(state: State, log: EventLog): Bits {
  const { lanes } = state;
  let breached = NONE;
  for (let y = 0; y < lanes.length; y++) if (marchDown(lanes[y] as Lane, state, log)) breached |= 1 << y;
  return breached;
}

/** Tells whether a zombie has reached the house. */
export function marchDown(lane: Lane, state: State, log: EventLog): boolean {
  const { zombies, plants } = lane;
  let isBreached = false;
  for (let index = 0; index < zombies.length; index++) {
    const zombie = zombies[index] as Zombie;
    // Most zombies have nothing to bite. Sparing them `act` gains a twentieth of the turn rate.
    if (plants[zombie.x] !== null || lane.turncoats.length > 0) act(zombie, lane, state, log);
    else if (++zombie.steps >= zombie.pace) walk(zombie, log);
    else continue;
    if (zombie.x === HOUSE) isBreached = true;
  }
  // Without a turncoat, no zombie dies or walks off the lawn in this step.
  if (lane.turncoats.length > 0) clearTheGone(lane);
  return isBreached;
}

const NOBODY_YET = ALL_LANES.map(() => 0);

/** Merges the lanes as it goes. A zombie that has changed lanes is passed over there, since it has had its go. */
function marchInOrder(state: State, log: EventLog): Bits {
  const { lanes } = state;
  const places = NOBODY_YET.slice();
  let breached = NONE;
  for (let lastId = -1; ; ) {
    let next: Zombie | undefined;
    for (let y = 0; y < lanes.length; y++) {
      const { zombies } = lanes[y] as Lane;
      let place = places[y] as number;
      while (place < zombies.length && (zombies[place] as Zombie).id <= lastId) place++;
      places[y] = place;
      if (place === zombies.length) continue;
      const zombie = zombies[place] as Zombie;
      if (next === undefined || zombie.id < next.id) next = zombie;
    }
    if (next === undefined) break;
    act(next, laneOf(next, lanes), state, log);
    if (next.x === HOUSE) breached |= 1 << next.y;
    lastId = next.id;
  }
  for (const lane of lanes) if (lane.turncoats.length > 0) clearTheGone(lane);
  return breached;
}

function act(zombie: Zombie, lane: Lane, state: State, log: EventLog): void {
  if (lane.turncoats.length > 0 && (zombie.hp <= 0 || biteRival(zombie, lane, log))) return;
  const plant = lane.plants[zombie.x];
  if (plant && stopsAt(zombie, plant)) meetPlant(zombie, plant, state, log);
  else if (++zombie.steps >= zombie.pace) walk(zombie, log);
}

/** Bites the first to have arrived of the other side's zombies on this one's tile. Tells whether there is one. */
function biteRival(zombie: Zombie, lane: Lane, log: EventLog): boolean {
  if (isUnderground(zombie)) return false;
  const target = (zombie.hypnotized ? lane.zombies : lane.turncoats).find(
    (other) => other.x === zombie.x && other.hypnotized !== zombie.hypnotized && other.hp > 0 && !isUnderground(other),
  );
  if (!target) return false;
  const damage = zombieRules(zombie).bite;
  log?.push({ kind: 'bit-zombie', zombie: zombieRef(zombie), target: zombieRef(target), damage });
  hurt(target, damage, log);
  return true;
}

function stopsAt(zombie: Zombie, plant: Plant): boolean {
  return !zombie.hypnotized && !isUnderground(zombie) && (!plantRules(plant).liesFlat || zombieRules(zombie).tramples);
}

function meetPlant(zombie: Zombie, plant: Plant, state: State, log: EventLog): void {
  const { insteadOfBiting, bite: damage } = zombieRules(zombie);
  if (insteadOfBiting?.(zombie, plant, log)) {
    updatePace(zombie);
    return;
  }
  log?.push({ kind: 'bit-plant', plant: plantRef(plant), zombie: zombieRef(zombie), damage });
  woundPlant(state, plant, damage);
  if (plant.hp <= damage) log?.push({ kind: 'plant-eaten', plant: plantRef(plant) });
  plantRules(plant).whenBitten?.(zombie, state.lanes, log);
}

function walk(zombie: Zombie, log: EventLog): void {
  const from = zombie.x;
  zombie.steps = 0;
  zombie.x += zombie.hypnotized ? 1 : -1;
  if (log !== undefined) reportWalk(zombie, from, log);
}

function reportWalk(zombie: Zombie, from: number, log: LawnEvent[]): void {
  log.push({ kind: 'walked', zombie: zombieRef(zombie), from });
  if (zombie.x > LAST_COLUMN) log.push({ kind: 'left', zombie: zombieRef(zombie) });
  else if (zombieRules(zombie).isUnderground?.({ ...zombie, x: from }) && !isUnderground(zombie)) {
    log.push({ kind: 'surfaced', zombie: zombieRef(zombie) });
  }
}
