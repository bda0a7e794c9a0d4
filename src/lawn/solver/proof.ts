// Proofs that a position is lost whatever the player does. Each looks at a game that is no harder than the real one.
import type { Move } from '../moves.ts';
import { copyState, laneAt, type State, setPlant } from '../state.ts';
import type { Budget } from './budget.ts';
import { attackedLanes, Exhaustion } from './exhaust.ts';
import { canStopZombies, givesSun } from './roles.ts';

/** For all the games' tables together. */
const MOST_BYTES = 50_000_000;
/** A game with a larger wave than this is too big to search whole. */
const MOST_IN_A_WAVE = 1_000;

/** Searches whole, a little further each time that it is asked, the games whose loss would prove this one lost. */
export class Prover {
  readonly #start: State;
  #games: Exhaustion[] | undefined;

  constructor(start: State) {
    this.#start = start;
  }

  /** `lost` is a proof. A line won some easier game, so it may or may not win the real one. */
  advance(work: number, budget: Budget): 'lost' | Move[][] {
    if (!this.#games && hasHelplessLane(this.#start)) return 'lost';
    const games = this.#games ?? easierGames(this.#start).map((game) => new Exhaustion(game));
    const lines: Move[][] = [];
    this.#games = [];
    for (const game of games) {
      const finding = game.advance(work / games.length, MOST_BYTES / games.length, budget);
      if (finding === 'lost') return finding;
      if (finding === 'open') this.#games.push(game);
      else if (finding !== 'too-big') lines.push(finding);
    }
    return lines;
  }
}

/** Each lane by itself, with all the sun, to the end of this wave; and the game as it is. */
function easierGames(start: State): State[] {
  const { waves } = start.level;
  if (waves.some((wave) => wave.length > MOST_IN_A_WAVE)) return [];
  const attacked = attackedLanes(start);
  const whole = narrowed(start, attacked, waves.length);
  const isOneFight = attacked.length === 1 && start.wave === waves.length - 1;
  return isOneFight ? [whole] : [...attacked.map((y) => narrowed(start, [y], start.wave + 1)), whole];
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
