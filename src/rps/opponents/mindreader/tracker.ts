import type { Circle } from './circle.ts';
import type { Clues } from './clues.ts';
import { backAnswers } from './forecast.ts';
import { add, cleared, normalize, roughExp, TRACE } from './vectors.ts';
import { Voters } from './vote.ts';

/** By the name of a clue, how much programs are thought to favour the rules that are made from it. */
export type Likings = Readonly<Record<string, number>>;

/** The reasons that a program may have for following a rule. */
interface Merits {
  /** Its net wins against our throws, over three spans of memory, and since it last lost. */
  short: number;
  medium: number;
  long: number;
  streak: number;
  /** Its net wins against their own throws, which matter to a program that expects to be read. */
  mirrored: number;
  /** How often it has lately been the throw that they made, and for how long without a break. */
  fit: number;
  run: number;
}

/** A clue, turned by some amount. */
interface Rule extends Merits {
  /** How much they favour it, whatever its merits. */
  liking: number;
  /** In proportion to the chance that they are following it. */
  odds: number;
}

const FIRMNESS = 10;
const LIKING = { rate: 0.5, keep: 0.999 };

/** Quick at first, and then steady. */
function learningRate(rounds: number): number {
  return 0.007 + 3 / (50 + rounds);
}

/** A literal with no whole numbers, so that the engine updates it in place: any other made the tracker twice as slow. */
function newRule(liking: number): Rule {
  const none = TRACE;
  return {
    short: none,
    medium: none,
    long: none,
    streak: none,
    mirrored: none,
    fit: none,
    run: none,
    liking,
    odds: none,
  };
}

/**
 * Most strong programs keep many simple rules, and follow whichever has been doing best. The tracker keeps such rules
 * too, scores them as the opponent might, and learns from each throw which merits make the opponent follow a rule.
 */
export class Tracker {
  /** How much of its backing each throw has. */
  readonly shares: Float64Array;
  readonly #circle: Circle;
  readonly #voters: Voters;
  readonly #rules: readonly Rule[];
  /** How much each merit matters to this opponent. */
  readonly #weights: Merits = {
    short: 0.1,
    medium: 0.3,
    long: 0.25,
    streak: 0.1,
    mirrored: -0.05,
    fit: 0.05,
    run: 0.05,
  };
  readonly #chances: Float64Array;
  #totalOdds = TRACE;
  #rounds = 0;

  constructor(circle: Circle, { names, pointers }: Clues, likings: Likings) {
    const places = Object.keys(likings).map((name) => names.indexOf(name));
    this.#circle = circle;
    this.#voters = new Voters(circle, pointers, places);
    this.#rules = Object.values(likings).flatMap((liking) =>
      Array.from({ length: circle.size }, () => newRule(liking + TRACE)),
    );
    this.#chances = new Float64Array(circle.size);
    this.shares = new Float64Array(circle.size);
  }

  /** Learns from a round that the clues have taken in, and returns the throw with the best prospects in the next. */
  advance(own: number, theirs: number): number {
    this.#voters.advance();
    this.#learn(own, theirs);
    this.#foresee();
    return backAnswers(this.#circle, this.#chances, FIRMNESS, this.shares);
  }

  #learn(own: number, theirs: number): void {
    const circle = this.#circle;
    const weights = this.#weights;
    const { lastThrows } = this.#voters;
    const rate = learningRate(this.#rounds++);
    const scale = 1 / this.#totalOdds;
    const surprise = 1 / ((this.#chances[theirs] ?? 0) + TRACE);
    const evenFit = 1 / circle.size;
    let place = 0;
    for (const rule of this.#rules) {
      const thrown = lastThrows[place++] ?? 0;
      if (thrown === circle.size) continue;
      const fits = Number(thrown === theirs);
      // How much likelier it is that they followed this rule, now that their throw is known.
      const shift = rule.odds * scale * (fits * surprise - 1);
      const step = rate * shift;
      rule.liking = rule.liking * LIKING.keep + LIKING.rate * shift + TRACE;
      weights.short += step * rule.short;
      weights.medium += step * rule.medium;
      weights.long += step * rule.long;
      weights.streak += step * rule.streak;
      weights.mirrored += step * rule.mirrored;
      weights.fit += step * rule.fit;
      weights.run += step * rule.run;

      // Each merit fades, and is scaled to about the same spread, so that one rate of learning suits them all.
      const won = circle.payoff(thrown, own) + TRACE;
      rule.short = 0.4 * rule.short + 0.9 * won;
      rule.medium = 0.85 * rule.medium + 0.5 * won;
      rule.long = 0.97 * rule.long + 0.25 * won;
      rule.streak = (0.9 * rule.streak + 0.5 * won) * Number(won > 0);
      rule.mirrored = 0.85 * rule.mirrored + 0.5 * circle.payoff(thrown, theirs) + TRACE;
      rule.fit = 0.92 * rule.fit + 0.6 * (fits - evenFit);
      rule.run = (0.85 * rule.run + 0.5) * fits;
    }
  }

  #foresee(): void {
    const { short, medium, long, streak, mirrored, fit, run } = this.#weights;
    const { throws } = this.#voters;
    const chances = cleared(this.#chances);
    let total = TRACE;
    let place = 0;
    for (const rule of this.#rules) {
      const gesture = throws[place++] ?? 0;
      if (gesture === chances.length) continue;
      const winning = short * rule.short + medium * rule.medium + long * rule.long + streak * rule.streak;
      const fitting = mirrored * rule.mirrored + fit * rule.fit + run * rule.run;
      rule.odds = roughExp(rule.liking + winning + fitting);
      total += rule.odds;
      add(chances, gesture, rule.odds);
    }
    this.#totalOdds = total;
    normalize(chances);
  }
}
