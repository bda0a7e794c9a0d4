// Step 7. As in shots.ts, the loops go by index, for speed.
import { least, NONE, withoutLeast } from './bits.ts';
import { LANES, type Tile } from './board.ts';
import type { EventLog } from './events.ts';
import { ageOf, clearTheGone, type Lane, type Lanes, type Plant, type Zombie } from './lane.ts';
import type { Trap } from './plant-rules.ts';
import { plantRules } from './plants.ts';
import { removePlant, type State } from './state.ts';

/** Rank by rank. Within a rank, only the order along each lane changes anything, so they go lane by lane. */
export function springTraps(state: State, log: EventLog): void {
  const { lanes, turn } = state;
  for (let ranks = state.trapRanks; ranks !== NONE; ranks = withoutLeast(ranks)) {
    const rank = least(ranks);
    for (let y = 0; y < lanes.length; y++) {
      const lane = lanes[y] as Lane;
      for (let columns = lane.traps; columns !== NONE; columns = withoutLeast(columns)) {
        const plant = lane.plants[least(columns)] as Plant;
        const trap = plantRules(plant).trap as Trap;
        if (trap.rank !== rank || ageOf(plant, turn) < trap.armedAt) continue;
        if (!trap.waits || isStoodOn(plant, lane)) setOff(trap, plant, state, log);
      }
    }
  }
}

function isStoodOn({ x }: Tile, { zombies }: Lane): boolean {
  for (let index = 0; index < zombies.length; index++) {
    const zombie = zombies[index] as Zombie;
    if (zombie.x === x && !zombie.hypnotized) return true;
  }
  return false;
}

function setOff(trap: Trap, plant: Plant, state: State, log: EventLog): void {
  const victims = victimsAround(plant, trap.radius, state.lanes);
  trap.act(plant, victims, log);
  if (victims.some(({ hp }) => hp <= 0)) state.lanes.forEach(clearTheGone);
  if (trap.once) removePlant(state, plant);
}

/** The hostile zombies within `radius` tiles each way, underground ones too, and none that is at the house. */
function victimsAround({ x, y }: Tile, radius: number, lanes: Lanes): Zombie[] {
  const first = Math.max(0, x - radius);
  const victims: Zombie[] = [];
  for (let lane = Math.max(0, y - radius); lane <= y + radius && lane < LANES; lane++) {
    for (const zombie of (lanes[lane] as Lane).zombies) {
      if (zombie.x >= first && zombie.x <= x + radius && !zombie.hypnotized) victims.push(zombie);
    }
  }
  return victims;
}
