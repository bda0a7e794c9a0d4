// Step 3. No shot changes what another lane's shots do, so they are fired lane by lane.
// The loops that run in every turn go by index: `for…of` would cost a tenth of the turn rate.
import { between, least, NONE } from './bits.ts';
import { LAST_COLUMN } from './board.ts';
import { type EventLog, type LawnEvent, plantRef, zombieRef } from './events.ts';
import { clearTheGone, type Gun, type Lane, type Lanes, type Plant, type Shot, type Zombie } from './lane.ts';
import { plantRules } from './plants.ts';
import { hurt, isUnderground, updatePace, zombieRules } from './zombies.ts';

export const NOBODY: readonly Zombie[] = [];

export function fireShots(lanes: Lanes, log: EventLog): void {
  let startled = NOBODY;
  for (let y = 0; y < lanes.length; y++) {
    const lane = lanes[y] as Lane;
    if (lane.zombies.length > 0) startled = fireDown(lane, startled, log);
  }
  for (let index = 0; index < startled.length; index++) {
    const zombie = startled[index] as Zombie;
    if (zombie.hp > 0) zombieRules(zombie).afterShots?.(zombie, lanes, log);
  }
}

/** Gives those that were `startled` before, and those hit here that will answer once all have fired. */
export function fireDown(lane: Lane, startled: readonly Zombie[], log: EventLog): readonly Zombie[] {
  const { guns } = lane;
  let target: Zombie | undefined;
  for (let index = 0; index < guns.length; index++) {
    const gun = guns[index] as Gun;
    // The last shot's target is this one's too, unless it has died or stands behind the shooter.
    if (target === undefined || target.hp <= 0 || target.x < gun.x) target = nearestTarget(lane, gun.x);
    if (target === undefined) break;
    const { shield, afterShots } = zombieRules(target);
    const through = lane.lenses === NONE ? null : firstLens(lane, gun.x + 1, target.x);
    const shot = through === null ? gun.shot : passed(gun.shot, through);
    const damage = shield === null ? shot.damage : shield(shot.damage);
    if (log !== undefined) reportShot(gun, target, damage, through, log);
    hurt(target, damage, log);
    if (target.hp <= 0) clearTheGone(lane);
    else if (shot.chills && !target.chilled) chill(target, log);
    if (afterShots !== null && !startled.includes(target)) startled = [...startled, target];
  }
  return startled;
}

function nearestTarget({ zombies }: Lane, from: number): Zombie | undefined {
  let nearest: Zombie | undefined;
  let column = LAST_COLUMN + 1;
  for (let index = 0; index < zombies.length; index++) {
    const zombie = zombies[index] as Zombie;
    if (zombie.x >= column || zombie.x < from || zombie.hypnotized || isUnderground(zombie)) continue;
    nearest = zombie;
    column = zombie.x;
  }
  return nearest;
}

function firstLens({ lenses, plants }: Lane, from: number, to: number): Plant | null {
  const passed = between(lenses, from, to);
  return passed === NONE ? null : (plants[least(passed)] as Plant);
}

function passed(shot: Shot, through: Plant): Shot {
  return plantRules(through).lens?.(shot) ?? shot;
}

function reportShot(gun: Gun, target: Zombie, damage: number, through: Plant | null, log: LawnEvent[]): void {
  const event = { kind: 'shot', plant: plantRef(gun), zombie: zombieRef(target), damage } as const;
  log.push(through ? { ...event, through: plantRef(through) } : event);
}

function chill(zombie: Zombie, log: EventLog): void {
  zombie.chilled = true;
  updatePace(zombie);
  log?.push({ kind: 'chilled', zombie: zombieRef(zombie) });
}
