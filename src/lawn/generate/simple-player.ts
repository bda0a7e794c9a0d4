// The yardstick for how hard a level is. Daily puzzles are measured against it, so its play must never change.

import type { Lane } from '../lane.ts';
import { type Move, SKIP } from '../moves.ts';
import { PLANTS } from '../plants.ts';
import type { State } from '../state.ts';
import { count, playOut } from './auto-play.ts';

/** Plants its sunflowers, then peashooters, always on a lane's first free tile. */
interface SimplePlayer {
  readonly sunflowers: number;
  /** Whether it looks at the zombies, or just fills the lanes evenly. */
  readonly looks: boolean;
}

const SIMPLE_PLAYERS: readonly SimplePlayer[] = [
  { sunflowers: 3, looks: true },
  { sunflowers: 5, looks: true },
  { sunflowers: 7, looks: true },
  { sunflowers: 5, looks: false },
];
const LONGEST_GAME = 1_000;

/** The share of the simple players that win, from 0 to 1. */
export function simpleWinRate(start: State): number {
  const ends = SIMPLE_PLAYERS.map((player) => playOut(start, (state) => simpleMove(state, player), LONGEST_GAME));
  return ends.filter(({ status }) => status === 'won').length / SIMPLE_PLAYERS.length;
}

function simpleMove(state: State, { sunflowers, looks }: SimplePlayer): Move {
  const { lanes, level } = state;
  const standing = lanes.reduce((sum, lane) => sum + count(lane, 'sunflower'), 0);
  const plant = standing < sunflowers && level.plants.includes('sunflower') ? 'sunflower' : 'peashooter';
  if (state.sun < PLANTS[plant].cost || !level.plants.includes(plant)) return SKIP;

  // A peashooter goes where the zombies most outnumber its kind. Otherwise a plant goes where its kind is fewest.
  const threat = (lane: Lane): number =>
    looks && plant === 'peashooter' ? lane.zombies.length / (1 + count(lane, plant)) : 0;
  const [lane] = lanes
    .filter(({ plants }) => plants.includes(null))
    .sort((a, b) => threat(b) - threat(a) || count(a, plant) - count(b, plant));
  return lane ? { kind: 'place', plant, x: lane.plants.indexOf(null), y: lane.y } : SKIP;
}
