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

/** The net losses that a plan may run up. The spread is drawn in secret, so that no copy can tell when a plan ends. */
const STAKE = { first: 4, later: 2, spread: 4 };
/** Winnings add to the stake up to this much, so that a long lead can't be won back. */
const LARGEST_PURSE = 30;
const DOUBT_AFTER_OVERRULING = 5;

/** A stop-loss. When a plan has lost its stake, it throws at random, which no one can beat, until a plan proves itself. */
export class Guard {
  readonly #circle: Circle;
  readonly #random: Random;
  readonly #secondGuess: SecondGuess;
  readonly #plans: readonly Plan[];
  #following: Plan | undefined;
  #purse: number;
  #chosen = NONE;
  /** How many more of its choices must really be thrown before it believes that it is the one playing. */
  #doubt = 0;

  constructor(circle: Circle, random: Random) {
    this.#circle = circle;
    this.#random = random;
    this.#secondGuess = new SecondGuess(circle);
    this.#plans = [
      { throwFor: (advice) => advice, toll: 0, streak: 0, streakNeeded: 6 },
      { throwFor: (advice) => this.#secondGuess.amend(advice), toll: 0.25, streak: 0, streakNeeded: 3 },
    ];
    this.#following = this.#plans[0];
    this.#purse = STAKE.first + random.below(STAKE.spread);
  }

  choose(advice: number): number {
    const planned = advice === NONE ? NONE : (this.#following?.throwFor(advice) ?? NONE);
    this.#chosen = planned === NONE ? this.#random.below(this.#circle.size) : planned;
    return this.#chosen;
  }

  observe(advice: number, own: number, theirs: number): void {
    this.#doubt = own === this.#chosen ? Math.max(0, this.#doubt - 1) : DOUBT_AFTER_OVERRULING;
    if (advice === NONE) return;
    for (const plan of this.#plans) {
      const planned = plan.throwFor(advice);
      if (planned !== NONE) plan.streak = Math.max(0, plan.streak + this.#circle.payoff(planned, theirs) - plan.toll);
    }
    this.#secondGuess.observe(advice, own, theirs);
    // In a recorded game the seat's throws are another's, even where they happen to agree, and nothing is at stake.
    if (this.#following && this.#doubt === 0) this.#settle(this.#following, this.#circle.payoff(own, theirs));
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
    if (this.#following) this.#purse = STAKE.later + this.#random.below(STAKE.spread);
  }
}
