// Whom a trap reaches, and how it wounds them.
import { LANES, type Tile } from './board.ts';
import { type EventLog, plantRef, zombieRef } from './events.ts';
import { clearTheGone, type Lane, type Lanes, type Plant, type Zombie } from './lane.ts';
import { hurt } from './zombies.ts';

const NOBODY: readonly Zombie[] = [];

/** The hostile zombies within `radius` tiles each way, underground ones too, and none that is at the house. */
export function victimsAround({ x, y }: Tile, radius: number, lanes: Lanes): readonly Zombie[] {
  const first = Math.max(0, x - radius);
  let victims: Zombie[] | undefined;
  for (let lane = Math.max(0, y - radius); lane <= y + radius && lane < LANES; lane++) {
    const { zombies } = lanes[lane] as Lane;
    for (let index = 0; index < zombies.length; index++) {
      const zombie = zombies[index] as Zombie;
      if (zombie.x < first || zombie.x > x + radius || zombie.hypnotized) continue;
      if (victims) victims.push(zombie);
      else victims = [zombie];
    }
  }
  return victims ?? NOBODY;
}

/** What a trap does to all within its reach. */
export interface Blow {
  readonly kind: 'exploded' | 'spiked';
  readonly damage: number;
  readonly radius: number;
}

export function strike(blow: Blow, plant: Plant, victims: readonly Zombie[], lanes: Lanes, log: EventLog): void {
  const { kind, damage, radius } = blow;
  log?.push({ kind, plant: plantRef(plant), zombies: victims.map(zombieRef), damage, ...(radius > 0 && { radius }) });
  let isAnyDead = false;
  for (const victim of victims) {
    hurt(victim, damage, log);
    if (victim.hp <= 0) isAnyDead = true;
  }
  if (isAnyDead) for (const lane of lanes) clearTheGone(lane);
}
