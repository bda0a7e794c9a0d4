// The yardstick for how hard a level is. Daily puzzles are measured against it, so its play must never change.
import { type Move, SKIP } from '../moves.ts';
import { PLANTS, type PlantType } from '../plants.ts';
import { copyState, type Lane, type State } from '../state.ts';
import { step } from '../turn.ts';

const LONGEST_GAME = 1_000;
const SUNFLOWERS = 3;

/** A few sunflowers by the house, then peashooters, each in the lane where the zombies most outnumber them. */
export function simpleMove(state: State): Move {
  if (state.sun < PLANTS.sunflower.cost) return SKIP;
  let sunflowers = 0;
  let [safest, weakest]: (Lane | undefined)[] = [];
  let [least, most] = [Infinity, -Infinity];
  for (const lane of state.lanes) {
    let peashooters = 0;
    for (const plant of lane.plants) {
      if (plant?.type === 'sunflower') sunflowers++;
      else if (plant?.type === 'peashooter') peashooters++;
    }
    // An undefended zombie comes before any crowd that is already under fire.
    const need = lane.zombies.length / (1 + 4 * peashooters) - peashooters / 100;
    if (need > most && lane.plants.includes(null)) {
      weakest = lane;
      most = need;
    }
    if (need < least && !lane.plants[0]) {
      safest = lane;
      least = need;
    }
  }
  const wantsSun = sunflowers < SUNFLOWERS && state.level.plants.includes('sunflower');
  return wantsSun && safest ? atTheBack(state, 'sunflower', safest) : atTheBack(state, 'peashooter', weakest);
}

export function simplePlayerWins(start: State): boolean {
  const state = copyState(start);
  while (state.status === 'playing' && state.turn < LONGEST_GAME) step(state, simpleMove(state));
  return state.status === 'won';
}

function atTheBack(state: State, plant: PlantType, lane: Lane | undefined): Move {
  if (!lane || state.sun < PLANTS[plant].cost || !state.level.plants.includes(plant)) return SKIP;
  return { kind: 'place', plant, x: lane.plants.indexOf(null), y: lane.y };
}
