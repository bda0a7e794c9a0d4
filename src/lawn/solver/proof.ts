// Proofs that a position is lost whatever the player does. Each looks at a game that is no harder than the real one.
import type { Lane } from '../lane.ts';
import type { Move } from '../moves.ts';
import { copyState, laneAt, removePlant, type State } from '../state.ts';
import type { Budget } from './budget.ts';
import { Exhaustion } from './exhaust.ts';
import { givesSun } from './roles.ts';
import { offeredRules, plantedRules, shortcutsFor } from './shortcuts.ts';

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
    if (!this.#games && isHelpless(this.#start)) return 'lost';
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

/** The game as it is; and, where lanes are separate, each by itself with all the sun, to the end of this wave. */
function easierGames(start: State): State[] {
  const { waves } = start.level;
  if (waves.some((wave) => wave.length > MOST_IN_A_WAVE)) return [];
  const { areLanesSeparate, attacked, inPlay } = shortcutsFor(start);
  const whole = narrowed(start, inPlay, waves.length);
  const isOneFight = attacked.length === 1 && start.wave === waves.length - 1;
  if (isOneFight || !areLanesSeparate) return [whole];
  return [...attacked.map((y) => narrowed(start, [y], start.wave + 1)), whole];
}

/** Whether there is a zombie that nothing can ever harm. Stalling it for ever is no win. */
function isHelpless(state: State): boolean {
  if (offeredRules(state).some(({ harms }) => harms)) return false;
  const isHarmless = ({ y, hasMower, turncoats }: Lane): boolean =>
    !hasMower && turncoats.length === 0 && !plantedRules(state, y).some(({ harms }) => harms);
  const { areLanesSeparate, attacked } = shortcutsFor(state);
  if (areLanesSeparate) return attacked.some((y) => isHarmless(laneAt(state, y)));
  return attacked.length > 0 && state.lanes.every(isHarmless);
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
    for (const plant of lane.plants) if (plant && !givesSun(plant.type)) removePlant(state, plant);
  }
  return state;
}
