// Proofs that a position is lost whatever the player does. Each looks at a game that is no harder than the real one.
import { ALL_COLUMNS, ALL_LANES, COLUMNS } from '../board.ts';
import { type Move, SKIP } from '../moves.ts';
import { SUN_PERIOD } from '../plants.ts';
import { affordablePlants } from '../play.ts';
import { ageOf, copyState, currentWave, type Lane, laneAt, type Plant, type State, setPlant } from '../state.ts';
import { SHORTEST_WAVE, step } from '../turn.ts';
import type { Budget } from './budget.ts';
import { canStopZombies, givesSun } from './roles.ts';

/** A line that wins; `lost` if every line loses; `open` if the work ran out; `too-big` if more work wouldn't help. */
type Finding = Move[] | 'lost' | 'open' | 'too-big';

const DEEPEST = 300;
/** Bounds the table of positions to some tens of megabytes. */
const MOST_REMEMBERED_BYTES = 30_000_000;
const BYTES_AN_ENTRY = 80;
/** Copying and remembering a position takes about as long as this many turns. */
const WORK_A_POSITION = 12;

/** Searches whole, a little further each time that it is asked, the games whose loss would prove this one lost. */
export class Prover {
  readonly #start: State;
  #games: State[];

  constructor(start: State) {
    this.#start = start;
    const attacked = attackedLanes(start);
    const whole = narrowed(start, attacked, start.level.waves.length);
    const isOneFight = attacked.length === 1 && start.wave === start.level.waves.length - 1;
    this.#games = isOneFight ? [whole] : [...attacked.map((y) => narrowed(start, [y], start.wave + 1)), whole];
  }

  /** `lost` is a proof. A line won some easier game, so it may or may not win the real one. */
  advance(work: number, budget: Budget): 'lost' | Move[][] {
    if (hasHelplessLane(this.#start)) return 'lost';
    const share = work / this.#games.length;
    const lines: Move[][] = [];
    const open: State[] = [];
    for (const game of this.#games) {
      const finding = searchWhole(game, budget.work + share, budget);
      if (finding === 'lost') return finding;
      if (finding === 'open') open.push(game);
      else if (finding !== 'too-big') lines.push(finding);
    }
    this.#games = open;
    return lines;
  }
}

function attackedLanes(state: State): number[] {
  const coming = [currentWave(state).slice(state.arrived), ...state.level.waves.slice(state.wave + 1)];
  return ALL_LANES.filter(
    (y) =>
      laneAt(state, y).zombies.some((zombie) => !zombie.hypnotized) ||
      coming.some((wave) => wave.some(({ lane }) => lane === y)),
  );
}

/** Whether zombies come down a lane in which nothing can ever harm them. Stalling there for ever is no win. */
function hasHelplessLane(state: State): boolean {
  if (state.level.plants.some(canStopZombies)) return false;
  return attackedLanes(state)
    .map((y) => laneAt(state, y))
    .some(
      (lane) =>
        !lane.hasMower && !lane.turncoats[0] && !lane.plants.some((plant) => plant && canStopZombies(plant.type)),
    );
}

/** The game up to a wave, with zombies in some lanes only. The rest keep just their sunflowers, safe from harm. */
function narrowed(start: State, lanes: readonly number[], waveCount: number): State {
  const waves = start.level.waves
    .slice(0, waveCount)
    .map((wave, index) => wave.slice(index === start.wave ? start.arrived : 0))
    .map((wave) => wave.filter(({ lane }) => lanes.includes(lane)));
  const state = copyState({ ...start, level: { ...start.level, waves }, arrived: 0 });
  for (const lane of state.lanes.filter(({ y }) => !lanes.includes(y))) {
    lane.zombies = [];
    lane.turncoats = [];
    for (const plant of lane.plants) if (plant && !givesSun(plant.type)) setPlant(lane, plant.x, null);
  }
  return state;
}

function searchWhole(start: State, lastWork: number, budget: Budget): Finding {
  const fought = attackedLanes(start);
  // More sun never hurts, so a position is searched again only when it is met with more.
  const mostSunSeen = new Map<string, number>();
  let bytes = 0;

  const visit = (state: State, depth: number): Finding => {
    if (state.status !== 'playing') return state.status === 'won' ? [] : 'lost';
    if (budget.work >= lastWork || budget.isSpent) return 'open';
    if (depth > DEEPEST || bytes > MOST_REMEMBERED_BYTES) return 'too-big';
    const key = keyOf(state, fought);
    if ((mostSunSeen.get(key) ?? -1) >= state.sun) return 'lost';
    mostSunSeen.set(key, state.sun);
    bytes += key.length + BYTES_AN_ENTRY;

    for (const move of distinctMoves(state, fought)) {
      const next = copyState(state);
      step(next, move);
      budget.spend(next, WORK_A_POSITION);
      const finding = visit(next, depth + 1);
      if (finding !== 'lost') return typeof finding === 'string' ? finding : [move, ...finding];
    }
    return 'lost';
  };
  return visit(start, 0);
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
  const parts: (number | string)[] = [turn % SUN_PERIOD, wave, clock];
  const farmed: number[] = [];
  for (const lane of state.lanes) {
    if (!fought.includes(lane.y)) {
      for (const plant of lane.plants) if (plant) farmed.push(phaseOf(plant, turn));
      continue;
    }
    parts.push(lane.hasMower ? 'mower' : '|');
    for (const plant of lane.plants) if (plant) parts.push(plant.kind.letters, plant.x, plant.hp, phaseOf(plant, turn));
    for (const { kind, x, hp, steps, chilled, hypnotized } of lane.zombies) {
      parts.push(kind.letters, x, hp, steps, Number(chilled) + 2 * Number(hypnotized));
    }
  }
  parts.push('|', ...farmed.sort());
  return parts.join();
}

/** As much of a plant's age as matters. */
function phaseOf(plant: Plant, turn: number): number {
  if (plant.kind.role === 'explosive') return Math.min(ageOf(plant, turn), plant.kind.armedAt);
  return givesSun(plant.type) ? ageOf(plant, turn) % SUN_PERIOD : 0;
}
