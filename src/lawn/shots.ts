// Step 3. No shot changes what another lane's shots do, so they are fired lane by lane.
// The loops that run in every turn go by index: `for…of` would cost a tenth of the turn rate.
import { between, least, NONE, withoutLeast } from './bits.ts';
import { LAST_COLUMN } from './board.ts';
import { type EventLog, plantRef, zombieRef } from './events.ts';
import { clearTheGone, GUNS_A_COLUMN, type Lane, type Lanes, type Plant, type Zombie } from './lane.ts';
import type { Shot } from './plant-rules.ts';
import { plantRules } from './plants.ts';
import { hurt, isUnderground, zombieRules } from './zombies.ts';

export function fireShots(lanes: Lanes, log: EventLog): void {
  let startled: Zombie[] | undefined;
  for (let y = 0; y < lanes.length; y++) {
    const lane = lanes[y] as Lane;
    if (lane.zombies.length === 0) continue;
    let target: Zombie | undefined;
    for (let guns = lane.guns; guns !== NONE; guns = withoutLeast(guns)) {
      const gun = least(guns);
      const x = (gun / GUNS_A_COLUMN) | 0;
      // The last shot's target is this one's too, unless it has died or stands behind the shooter.
      if (target === undefined || target.hp <= 0 || target.x < x) target = nearestTarget(lane, x);
      if (target === undefined) break;
      const home = lanes[y + gun - x * GUNS_A_COLUMN - 1] as Lane;
      fire(home.plants[x] as Plant, target, lane, log);
      if (zombieRules(target).afterShots === null) continue;
      if (startled === undefined) startled = [target];
      else if (!startled.includes(target)) startled.push(target);
    }
  }
  if (startled === undefined) return;
  for (const zombie of startled) if (zombie.hp > 0) zombieRules(zombie).afterShots?.(zombie, lanes, log);
}

function fire(plant: Plant, target: Zombie, lane: Lane, log: EventLog): void {
  let shot = plantRules(plant).shot as Shot;
  const through = lane.lenses === NONE ? null : firstLens(lane, plant.x + 1, target.x);
  if (through) shot = plantRules(through).lens?.(shot) ?? shot;
  const { shield } = zombieRules(target);
  const damage = shield === null ? shot.damage : shield(shot.damage);
  log?.push({
    kind: 'shot',
    plant: plantRef(plant),
    zombie: zombieRef(target),
    damage,
    ...(through && { through: plantRef(through) }),
  });
  hurt(target, damage, log);
  if (target.hp <= 0) clearTheGone(lane);
  else if (shot.chills && !target.chilled) {
    target.chilled = true;
    log?.push({ kind: 'chilled', zombie: zombieRef(target) });
  }
}

function firstLens({ lenses, plants }: Lane, from: number, to: number): Plant | null {
  const passed = between(lenses, from, to);
  return passed === NONE ? null : (plants[least(passed)] as Plant);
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
