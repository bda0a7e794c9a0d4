// Tries every line of a small game, depth first, without searching any position twice.
import { ALL_COLUMNS, ALL_LANES, COLUMNS } from '../board.ts';
import { type Move, SKIP } from '../moves.ts';
import { PLANT_TYPES, SUN_PERIOD } from '../plants.ts';
import { affordablePlants } from '../play.ts';
import { ageOf, copyState, currentWave, type Lane, laneAt, type Plant, type State } from '../state.ts';
import { SHORTEST_WAVE, step } from '../turn.ts';
import { ZOMBIE_TYPES } from '../zombies.ts';
import type { Budget } from './budget.ts';
import { givesSun } from './roles.ts';

/** A line that wins; `lost` if every line loses; `open` if the work ran out; `too-big` if more work wouldn't help. */
type Finding = Move[] | 'lost' | 'open' | 'too-big';

interface Frame {
  readonly state: State;
  /** The move that led here. */
  readonly move: Move;
  /** The last is tried first. */
  readonly untried: Move[];
}

const DEEPEST = 300;
const BYTES_AN_ENTRY = 70;
/** A position on the stack takes about this many times the bytes of its key. */
const STATE_TO_KEY = 20;
/** Copying and looking up a position takes about as long as this many turns. */
const WORK_A_POSITION = 4;

export class Exhaustion {
  readonly #fought: readonly number[];
  readonly #stack: Frame[] = [];
  /** More sun never hurts, so a position is searched again only when it is met with more. */
  readonly #mostSunSeen = new Map<string, number>();
  #tableBytes = 0;
  #stackBytes = 0;

  constructor(start: State) {
    this.#fought = attackedLanes(start);
    this.#enter(start, SKIP);
  }

  /** Goes on from where it last stopped. */
  advance(work: number, mostBytes: number, budget: Budget): Finding {
    const stack = this.#stack;
    const lastWork = budget.work + work;
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      if (stack.length > DEEPEST || this.#tableBytes + this.#stackBytes > mostBytes) return 'too-big';
      if (budget.work >= lastWork || budget.isSpent) return 'open';
      const move = top.untried.pop();
      if (!move) {
        stack.pop();
        continue;
      }
      const next = copyState(top.state);
      step(next, move);
      budget.spend(next, WORK_A_POSITION);
      if (next.status === 'won') return [...stack.slice(1).map((frame) => frame.move), move];
      if (next.status === 'playing') this.#enter(next, move);
    }
    return 'lost';
  }

  #enter(state: State, move: Move): void {
    const key = keyOf(state, this.#fought);
    const seen = this.#mostSunSeen.get(key);
    if (seen !== undefined && seen >= state.sun) return;
    this.#mostSunSeen.set(key, state.sun);
    this.#stack.push({ state, move, untried: distinctMoves(state, this.#fought).reverse() });
    if (seen === undefined) this.#tableBytes += key.length + BYTES_AN_ENTRY;
    this.#stackBytes = this.#stack.length * key.length * STATE_TO_KEY;
  }
}

/** The lanes that hold a hostile zombie, or will. */
export function attackedLanes(state: State): number[] {
  const coming = [currentWave(state).slice(state.arrived), ...state.level.waves.slice(state.wave + 1)];
  return ALL_LANES.filter(
    (y) =>
      laneAt(state, y).zombies.some((zombie) => !zombie.hypnotized) ||
      coming.some((wave) => wave.some(({ lane }) => lane === y)),
  );
}

/** Every legal move, but for those that can't do better than another one here. */
function distinctMoves(state: State, fought: readonly number[]): Move[] {
  const affordable = affordablePlants(state);
  const moves: Move[] = [SKIP];
  for (const y of fought) {
    const lane = laneAt(state, y);
    const reach = lastColumnInPlay(state, lane);
    for (const x of ALL_COLUMNS) {
      if (lane.plants[x]) moves.push({ kind: 'remove', x, y });
      else
        for (const plant of affordable) if (x <= reach || givesSun(plant)) moves.push({ kind: 'place', plant, x, y });
    }
  }
  // Where no zombie comes, only sun matters and every tile is as good as another.
  const farm = state.lanes.find(({ y, plants }) => !fought.includes(y) && plants.includes(null));
  for (const plant of affordable) {
    if (farm && givesSun(plant)) moves.push({ kind: 'place', plant, x: farm.plants.indexOf(null), y: farm.y });
  }
  return moves;
}

/** No hostile zombie will ever stand to the right of this column. */
function lastColumnInPlay(state: State, lane: Lane): number {
  const isMoreToCome = state.wave < state.level.waves.length - 1 || state.arrived < currentWave(state).length;
  return isMoreToCome ? COLUMNS : lane.zombies.reduce((last, z) => (z.hypnotized ? last : Math.max(last, z.x)), -1);
}

/** Everything but the sun that bears on the rest of the game. */
function keyOf(state: State, fought: readonly number[]): string {
  const { turn, wave, waveTurn, arrived } = state;
  const clock = arrived < currentWave(state).length ? waveTurn : Math.min(waveTurn, SHORTEST_WAVE);
  const codes = [turn % SUN_PERIOD, wave, arrived, clock];
  const farmed: number[] = [];
  for (const lane of state.lanes) {
    if (!fought.includes(lane.y)) {
      for (const plant of lane.plants) if (plant) farmed.push(phaseOf(plant, turn));
      continue;
    }
    codes.push(Number(lane.hasMower), lane.zombies.length);
    for (const { type, x, hp, steps, chilled, hypnotized } of lane.zombies) {
      codes.push(ZOMBIE_TYPES.indexOf(type), x, hp, steps, Number(chilled) + 2 * Number(hypnotized));
    }
    for (const plant of lane.plants) {
      if (plant) codes.push(plant.hp, PLANT_TYPES.indexOf(plant.type), phaseOf(plant, turn));
      else codes.push(0);
    }
  }
  return String.fromCharCode(...codes, ...farmed.sort());
}

/** As much of a plant's age as matters. */
function phaseOf(plant: Plant, turn: number): number {
  if (plant.kind.role === 'explosive') return Math.min(ageOf(plant, turn), plant.kind.armedAt);
  return givesSun(plant.type) ? ageOf(plant, turn) % SUN_PERIOD : 0;
}
