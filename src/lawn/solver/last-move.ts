// The last move before a move limit. After it the game plays itself out, so most moves can be judged by how it would
// go without them.
import { type Bits, NONE } from '../bits.ts';
import { ALL_COLUMNS, ALL_TILES, COLUMNS, HOUSE, LANES, LAST_COLUMN, type Tile } from '../board.ts';
import type { LawnEvent } from '../events.ts';
import { MOST_TURNS } from '../level/level.ts';
import { type Move, SKIP } from '../moves.ts';
import type { PlantRules } from '../plant-rules.ts';
import { newPlant, PLANT_RULES } from '../plants.ts';
import { affordablePlants } from '../play.ts';
import { addPlant, copyState, isOver, movesLeft, removePlant, type State } from '../state.ts';
import { step } from '../turn.ts';
import type { Budget } from './budget.ts';
import { forgive } from './forgive.ts';
import { lanesChanged, spillsOf } from './shortcuts.ts';

/** The rest of the game if the player only skips. */
interface Idling {
  readonly end: State;
  /** By tile, the position before the first turn in which a zombie is there. */
  readonly beforeVisit: readonly (State | undefined)[];
}

/** Copying a position and gathering a turn's events take about as long as this many turns. */
const WORK_A_WATCHED_TURN = 6;

/** Every move after which skipping wins, the skip first. Once the budget is spent, some may be missing. */
export function* winningLastMoves(state: State, budget: Budget): Generator<Move> {
  const idling = idle(state, budget);
  if (idling.end.status === 'won') yield SKIP;
  if (movesLeft(state) === 0) return;
  for (const [move, position] of hopefulMoves(state, idling, budget)) {
    if (budget.isSpent) return;
    while (canGoOn(position, budget)) skip(position, budget);
    if (position.status === 'won') yield move;
  }
}

/** The moves that aren't sure to lose, each with a position whose end is that of skipping after it. */
function* hopefulMoves(state: State, idling: Idling, budget: Budget): Generator<[Move, State]> {
  const falling = fallingLanes(idling.end, state.wave, budget);
  const spills = spillsOf(state);
  const canMend = (y: number, plant?: PlantRules): boolean => (falling & ~lanesChanged(spills, y, plant)) === NONE;
  const affordable = affordablePlants(state);

  for (const { y, plants } of state.lanes) {
    for (const plant of affordable) {
      const rules = PLANT_RULES[plant];
      if (!canMend(y, rules)) continue;
      for (const x of ALL_COLUMNS) {
        if (plants[x]) continue;
        // Until a zombie comes within its reach, the game is the idle one with one more plant.
        const waking = beforeFirstVisit(rules, x, y, idling);
        if (waking && waking.turn < state.turn + (rules.lifetime ?? Infinity)) {
          const position = copyState(waking);
          addPlant(position, newPlant(plant, x, y, state.turn + 1));
          yield [{ kind: 'place', plant, x, y }, position];
        } else if (idling.end.status === 'won') yield [{ kind: 'place', plant, x, y }, idling.end];
      }
    }
    for (const plant of canMend(y) ? plants : []) {
      if (!plant) continue;
      const position = copyState(state);
      removePlant(position, plant);
      yield [{ kind: 'remove', x: plant.x, y }, position];
    }
  }
}

function idle(start: State, budget: Budget): Idling {
  const beforeVisit = ALL_TILES.map((): State | undefined => undefined);
  let state = start;
  const visit = ({ x, y }: Tile): void => {
    if (x > HOUSE && x < COLUMNS) beforeVisit[y * COLUMNS + x] ??= state;
  };
  for (const lane of start.lanes) lane.zombies.forEach(visit);
  while (canGoOn(state, budget)) {
    const next = copyState(state);
    const events: LawnEvent[] = [];
    step(next, SKIP, events);
    budget.spend(next, WORK_A_WATCHED_TURN);
    for (const event of events) {
      if ('zombie' in event) visit(event.zombie);
      else if ('zombies' in event) event.zombies.forEach(visit);
    }
    state = next;
  }
  return { end: state, beforeVisit };
}

/**
 * The lanes that have fallen in a lost game, and those that would before its wave ended. Any move can change when a
 * later wave begins, so only this one counts.
 */
function fallingLanes(lost: State, wave: number, budget: Budget): Bits {
  const state = copyState(lost);
  let falling = NONE;
  while (state.wave === wave) {
    if (state.status === 'lost') for (const { y } of forgive(state)) falling |= 1 << y;
    if (!canGoOn(state, budget)) break;
    skip(state, budget);
  }
  return falling;
}

function beforeFirstVisit(plant: PlantRules, x: number, y: number, { beforeVisit }: Idling): State | undefined {
  const { lanesReached, columnsBehind, columnsAhead } = plant;
  const lastColumn = Math.min(LAST_COLUMN, x + columnsAhead);
  let first: State | undefined;
  for (let lane = Math.max(0, y - lanesReached); lane <= y + lanesReached && lane < LANES; lane++) {
    for (let column = Math.max(0, x - columnsBehind); column <= lastColumn; column++) {
      const before = beforeVisit[lane * COLUMNS + column];
      if (before && (!first || before.turn < first.turn)) first = before;
    }
  }
  return first;
}

function canGoOn(state: State, budget: Budget): boolean {
  return !isOver(state) && state.turn < MOST_TURNS && !budget.isSpent;
}

function skip(state: State, budget: Budget): void {
  step(state, SKIP);
  budget.spend(state);
}
