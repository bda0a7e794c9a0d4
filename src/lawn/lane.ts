// The steps of a turn that happen within one lane. Each changes the lane in place.
// The loops that run in every turn go by index: `for…of` would cost a tenth of the turn rate.

import { least, NONE, withoutLeast } from './bits.ts';
import { HOUSE, LAST_COLUMN } from './board.ts';
import { type EventLog, type LawnEvent, plantRef, zombieRef } from './events.ts';
import { ageOf, isEnraged, type Lane, type Plant, paceOf, setPlant, woundPlant, type Zombie } from './state.ts';
import { ZOMBIES, type ZombieType } from './zombies.ts';

export function fireShooters(lane: Lane, log: EventLog): void {
  let target: Zombie | undefined;
  for (let columns = lane.shooters; columns !== NONE; columns = withoutLeast(columns)) {
    const x = least(columns);
    const plant = lane.plants[x];
    if (plant?.kind.role !== 'shooter') continue;
    // The last shooter's target is this one's too, unless it has died or stands behind it.
    if (target === undefined || target.hp <= 0 || target.x < x) target = nearestHostile(lane, x);
    if (target === undefined) return;
    const { damage, chills } = plant.kind;
    log?.push({ kind: 'shot', plant: plantRef(plant, lane), zombie: zombieRef(target, lane), damage });
    hurt(target, damage, lane, log);
    if (target.hp <= 0) clearTheGone(lane);
    else if (chills && !target.chilled) {
      target.chilled = true;
      log?.push({ kind: 'chilled', zombie: zombieRef(target, lane) });
    }
  }
}

/** Tells whether a zombie has reached the house. */
export function moveZombies(lane: Lane, log: EventLog): boolean {
  const { zombies } = lane;
  let isAtHouse = false;
  for (let index = 0; index < zombies.length; index++) {
    const zombie = zombies[index] as Zombie;
    if (lane.turncoats.length === 0) advance(zombie, lane, log);
    else if (zombie.hp > 0) faceRivals(zombie, lane, log);
    if (zombie.x === HOUSE) isAtHouse = true;
  }
  // Without a turncoat, no zombie dies or walks off the lawn in this step.
  if (lane.turncoats.length > 0) clearTheGone(lane);
  return isAtHouse;
}

function advance(zombie: Zombie, lane: Lane, log: EventLog): void {
  const plant = lane.plants[zombie.x];
  if (plant) bitePlant(zombie, plant, lane, log);
  else walk(zombie, -1, lane, log);
}

function faceRivals(zombie: Zombie, lane: Lane, log: EventLog): void {
  const rival = rivalOf(zombie, lane);
  if (rival) biteZombie(zombie, rival, lane, log);
  else if (zombie.hypnotized) walk(zombie, 1, lane, log);
  else advance(zombie, lane, log);
}

/** Runs the mower, once a zombie has reached the house. Tells whether the lane still holds. */
export function defendHouse(lane: Lane, log: EventLog): boolean {
  if (!lane.hasMower) return false;
  log?.push({ kind: 'mowed', y: lane.y, zombies: lane.zombies.map((zombie) => zombieRef(zombie, lane)) });
  lane.hasMower = false;
  lane.zombies = [];
  lane.turncoats = [];
  return true;
}

export function admitZombie(lane: Lane, type: ZombieType, id: number, log: EventLog): void {
  const kind = ZOMBIES[type];
  const zombie = { id, type, kind, x: LAST_COLUMN, hp: kind.health, steps: 0, chilled: false, hypnotized: false };
  lane.zombies.push(zombie);
  log?.push({ kind: 'arrived', zombie: zombieRef(zombie, lane) });
}

export function triggerMines(lane: Lane, turn: number, log: EventLog): void {
  for (let columns = lane.mines; columns !== NONE; columns = withoutLeast(columns)) {
    const x = least(columns);
    const plant = lane.plants[x];
    if (plant?.kind.role !== 'explosive' || ageOf(plant, turn) < plant.kind.armedAt) continue;
    if (nearestHostile(lane, x)?.x !== x) continue;
    const victims = lane.zombies.filter((zombie) => zombie.x === x && !zombie.hypnotized);
    const { damage } = plant.kind;
    log?.push({
      kind: 'exploded',
      plant: plantRef(plant, lane),
      zombies: victims.map((zombie) => zombieRef(zombie, lane)),
      damage,
    });
    setPlant(lane, x, null);
    for (const victim of victims) hurt(victim, damage, lane, log);
    clearTheGone(lane);
  }
}

function nearestHostile({ zombies }: Lane, from: number): Zombie | undefined {
  let nearest: Zombie | undefined;
  let column = LAST_COLUMN + 1;
  for (let index = 0; index < zombies.length; index++) {
    const zombie = zombies[index] as Zombie;
    if (zombie.x >= column || zombie.x < from || zombie.hypnotized) continue;
    nearest = zombie;
    column = zombie.x;
  }
  return nearest;
}

/** The first to have arrived of the other side's zombies on this one's tile. */
function rivalOf(zombie: Zombie, lane: Lane): Zombie | undefined {
  const candidates = zombie.hypnotized ? lane.zombies : lane.turncoats;
  return candidates.find((other) => other.x === zombie.x && other.hypnotized !== zombie.hypnotized && other.hp > 0);
}

function biteZombie(zombie: Zombie, target: Zombie, lane: Lane, log: EventLog): void {
  const damage = zombie.kind.bite;
  log?.push({ kind: 'bit-zombie', zombie: zombieRef(zombie, lane), target: zombieRef(target, lane), damage });
  hurt(target, damage, lane, log);
}

function bitePlant(zombie: Zombie, plant: Plant, lane: Lane, log: EventLog): void {
  const damage = zombie.kind.bite;
  log?.push({ kind: 'bit-plant', plant: plantRef(plant, lane), zombie: zombieRef(zombie, lane), damage });
  woundPlant(lane, plant, damage);
  if (plant.hp <= damage) log?.push({ kind: 'plant-eaten', plant: plantRef(plant, lane) });
  const { kind } = plant;
  if (kind.role === 'passive' && kind.hypnotizes) {
    zombie.hypnotized = true;
    zombie.steps = 0;
    lane.turncoats = lane.zombies.filter((other) => other.hypnotized);
    log?.push({ kind: 'hypnotized', zombie: zombieRef(zombie, lane) });
  }
}

function walk(zombie: Zombie, heading: 1 | -1, lane: Lane, log: EventLog): void {
  if (++zombie.steps < paceOf(zombie)) return;
  const from = zombie.x;
  zombie.steps = 0;
  zombie.x += heading;
  log?.push({ kind: 'walked', zombie: zombieRef(zombie, lane), from });
  if (zombie.x > LAST_COLUMN) log?.push({ kind: 'left', zombie: zombieRef(zombie, lane) });
}

function hurt(zombie: Zombie, damage: number, lane: Lane, log: EventLog): void {
  zombie.hp -= damage;
  if (log !== undefined) reportWound(zombie, damage, lane, log);
}

function reportWound(zombie: Zombie, damage: number, lane: Lane, log: LawnEvent[]): void {
  const wasEnraged = isEnraged({ kind: zombie.kind, hp: zombie.hp + damage });
  if (zombie.hp <= 0) log.push({ kind: 'died', zombie: zombieRef(zombie, lane) });
  else if (!wasEnraged && isEnraged(zombie)) log.push({ kind: 'enraged', zombie: zombieRef(zombie, lane) });
}

function clearTheGone({ zombies, turncoats }: Lane): void {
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
