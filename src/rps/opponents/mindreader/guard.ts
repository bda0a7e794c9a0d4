import type { Random } from '../../../core/random.ts';
import { type Circle, NONE } from './circle.ts';
import { SecondGuess } from './second-guess.ts';

/** A way of turning the council's advice into a throw. */
interface Plan {
  readonly throwFor: (advice: number) => number;
  /** What each round costs its streak, so that luck alone seldom builds one. */
  readonly toll: number;
  /** Its best net wins over any stretch up to now, whether or not it was followed. */
  streak: number;
  /** The streak that it takes to be followed. It doubles at each failure, so failures stay few in any match. */
  streakNeeded: number;
}

export interface Stakes {
  /** The net losses that the first plan may run up, and that each later one may. */
  readonly first: number;
  readonly later: number;
}

/** Less than this is added to a stake, in secret, so that no copy can tell when a plan ends. */
const STAKE_SPREAD = 4;
/** Winnings add to the stake up to this much, so that a long lead can't be won back. */
const LARGEST_PURSE = 30;

/** A stop-loss. When a plan has lost its stake, it throws at random, which no one can beat, until a plan proves itself. */
export class Guard {
  readonly #circle: Circle;
  readonly #random: Random;
  readonly #stakes: Stakes;
  readonly #secondGuess: SecondGuess;
  readonly #plans: readonly Plan[];
  #following: Plan | undefined;
  #purse: number;

  constructor(circle: Circle, random: Random, stakes: Stakes) {
    this.#stakes = stakes;
    this.#circle = circle;
    this.#random = random;
    this.#secondGuess = new SecondGuess(circle);
    this.#plans = [
      { throwFor: (advice) => advice, toll: 0, streak: 0, streakNeeded: 6 },
      { throwFor: (advice) => this.#secondGuess.amend(advice), toll: 0.25, streak: 0, streakNeeded: 3 },
    ];
    this.#following = this.#plans[0];
    this.#purse = stakes.first + random.below(STAKE_SPREAD);
  }

  choose(advice: number): number {
    const planned = advice === NONE ? NONE : (this.#following?.throwFor(advice) ?? NONE);
    return planned === NONE ? this.#random.below(this.#circle.size) : planned;
  }

  observe(advice: number, own: number, theirs: number, isAtStake: boolean): void {
    if (advice === NONE) return;
    for (const plan of this.#plans) {
      const planned = plan.throwFor(advice);
      if (planned !== NONE) plan.streak = Math.max(0, plan.streak + this.#circle.payoff(planned, theirs) - plan.toll);
    }
    this.#secondGuess.observe(advice, own, theirs);
    if (this.#following && isAtStake) this.#settle(this.#following, this.#circle.payoff(own, theirs));
    if (!this.#following) this.#takeUpProvenPlan();
  }

  #settle(plan: Plan, payoff: number): void {
    this.#purse = Math.min(LARGEST_PURSE, this.#purse + payoff);
    if (this.#purse > 0) return;
    plan.streak = 0;
    plan.streakNeeded *= 2;
    this.#following = undefined;
  }

  #takeUpProvenPlan(): void {
    this.#following = this.#plans.find(({ streak, streakNeeded }) => streak >= streakNeeded);
    if (this.#following) this.#purse = this.#stakes.later + this.#random.below(STAKE_SPREAD);
  }
}
