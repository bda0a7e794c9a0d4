// Scores a plan by playing it. A zombie that reaches the house is counted and taken off the lawn, so that a near miss
// scores better than a rout and the search has a slope to follow.
import { MOST_TURNS } from '../level/level.ts';
import { type Move, SKIP } from '../moves.ts';
import { PLANTS } from '../plants.ts';
import { copyState, movesLeft, mowersUsed, type State } from '../state.ts';
import { step } from '../turn.ts';
import { ZOMBIES } from '../zombies.ts';
import type { Budget } from './budget.ts';
import { forgive } from './forgive.ts';
import { fitted, type Order, type Plan, undated } from './plan.ts';

/** Where and when a zombie got through. */
interface Breach {
  readonly turn: number;
  readonly y: number;
}

export interface Outcome {
  /** The orders that were taken, as they were taken. */
  readonly plan: Plan;
  readonly takenOn: readonly number[];
  readonly breaches: readonly Breach[];
  readonly lastTurn: number;
  readonly mowersUsed: number;
  readonly isWon: boolean;
  /** Lower is better. The unit is a point of health that reaches the house. */
  readonly cost: number;
}

/** A position in the kept plan, just after one of its orders. */
interface Checkpoint {
  readonly state: State;
  readonly penalty: number;
}

/** Beside the health of the zombies that get through. */
const COSTS = { breach: 1, mower: 3, action: 0.15 };

const ORDERS_BETWEEN_CHECKPOINTS = 4;
/** With these two, checkpoints take a few megabytes at most. */
const MOST_CHECKPOINTS = 200;
const MOST_ZOMBIES_IN_A_CHECKPOINT = 500;

/** Plays variations on a kept plan, each from the last checkpoint before it differs. */
export class Rehearsal {
  readonly #start: State;
  readonly #budget: Budget;
  readonly #turnCost: number;
  /** For each wave, the health of all the waves after it. */
  readonly #healthAfter: number[];
  readonly #checkpoints: Checkpoint[] = [];
  #kept: Outcome | undefined;

  constructor(start: State, turnCost: number, budget: Budget) {
    this.#start = start;
    this.#turnCost = turnCost;
    this.#budget = budget;
    let health = 0;
    this.#healthAfter = start.level.waves
      .toReversed()
      .map((wave) => {
        const after = health;
        for (const { type } of wave) health += ZOMBIES[type].health + COSTS.breach;
        return after;
      })
      .reverse();
  }

  keep(outcome: Outcome): void {
    const valid = Math.floor(this.#sharedOrders(outcome.plan) / ORDERS_BETWEEN_CHECKPOINTS);
    this.#checkpoints.length = Math.min(this.#checkpoints.length, valid);
    this.#kept = outcome;
  }

  /** The last known position before an order of the kept plan. */
  positionBefore(index: number): State {
    return this.#checkpoints[this.#checkpointsWithin(index) - 1]?.state ?? this.#start;
  }

  /** Gives nothing if the plan costs more than `ceiling`, which mostly shows long before its end. */
  play(plan: Plan, ceiling: number): Outcome | undefined {
    const shared = this.#sharedOrders(plan);
    const passed = this.#checkpointsWithin(shared);
    const checkpoint = this.#checkpoints[passed - 1];
    const state = copyState(checkpoint?.state ?? this.#start);
    let next = passed * ORDERS_BETWEEN_CHECKPOINTS;
    let penalty = checkpoint?.penalty ?? 0;
    const taken = plan.slice(0, next);
    const takenOn = this.#kept?.takenOn.slice(0, next) ?? [];
    const breaches = this.#kept?.breaches.filter(({ turn }) => turn <= state.turn) ?? [];
    let held: Order | undefined;
    let lastWave = breaches.length > 0 ? state.wave : Infinity;

    while (state.status === 'playing' && state.wave <= lastWave && state.turn < MOST_TURNS) {
      let move: Move = SKIP;
      for (let order = plan[next]; order && move === SKIP && canBeTaken(order, state); order = plan[++next]) {
        if (order.notBefore > state.turn + 1) {
          held = order;
          break;
        }
        // A date that holds nothing back is dropped, so that the order can come sooner if there is sun.
        const possible = fitted(order === held ? order : undated(order), state);
        if (!possible) continue;
        move = possible.action;
        taken.push(possible);
        takenOn.push(state.turn + 1);
      }
      step(state, move);
      this.#budget.spend(state);
      penalty += this.#turnCost;
      if ((state.status as State['status']) === 'lost') {
        // The waves after a lost one aren't played: they all count as having got through.
        if (breaches.length === 0) penalty += this.#healthAfter[state.wave] ?? 0;
        lastWave = state.wave;
        for (const { hp, y } of forgive(state)) {
          penalty += hp + COSTS.breach;
          const last = breaches.at(-1);
          if (last?.turn !== state.turn || last.y !== y) breaches.push({ turn: state.turn, y });
        }
      }
      if (penalty > ceiling || this.#budget.isSpent) return undefined;
      if (move !== SKIP && next <= shared && state.wave <= lastWave) this.#mark(next, state, penalty);
    }

    const mowers = mowersUsed(state) - mowersUsed(this.#start);
    const cost = penalty + mowers * COSTS.mower + taken.length * COSTS.action;
    if (cost > ceiling) return undefined;
    const isWon = state.status === 'won' && breaches.length === 0;
    return { plan: taken, takenOn, breaches, lastTurn: state.turn, mowersUsed: mowers, isWon, cost };
  }

  #mark(orders: number, state: State, penalty: number): void {
    const count = this.#checkpoints.length;
    if (orders !== (count + 1) * ORDERS_BETWEEN_CHECKPOINTS || count >= MOST_CHECKPOINTS) return;
    if (state.lanes.reduce((sum, lane) => sum + lane.zombies.length, 0) > MOST_ZOMBIES_IN_A_CHECKPOINT) return;
    this.#checkpoints.push({ state: copyState(state), penalty });
  }

  #checkpointsWithin(orders: number): number {
    return Math.min(this.#checkpoints.length, Math.floor(orders / ORDERS_BETWEEN_CHECKPOINTS));
  }

  #sharedOrders(plan: Plan): number {
    const kept = this.#kept?.plan ?? [];
    let shared = 0;
    while (shared < plan.length && plan[shared] === kept[shared]) shared++;
    return shared;
  }
}

function canBeTaken({ action }: Order, state: State): boolean {
  return movesLeft(state) !== 0 && (action.kind === 'remove' || PLANTS[action.plant].cost <= state.sun);
}
