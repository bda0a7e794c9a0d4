import { type Circle, NONE } from './circle.ts';
import { Counter, type CounterPlan } from './counter.ts';
import { createHints, createReflexes, type HintPlan, type Hints } from './hints.ts';
import { History } from './history.ts';

export interface CluePlan extends HintPlan {
  readonly counters: readonly CounterPlan[];
}

/**
 * Everything that might give the next throw away. A clue points at a gesture without saying how to take it: it may be
 * the one that they will throw, or the one that they expect and will try to beat. That is for the advisers to learn.
 */
export class Clues {
  /** The counters come first, then the hints. */
  readonly names: readonly string[];
  /** The gesture that each clue points at, or NONE. */
  readonly pointers: Int8Array;
  /** How many come before the reflexes, which speak too seldom to be worth a vote. */
  readonly steadyCount: number;
  readonly counterCount: number;
  /** For each counter in turn, how strongly it leans to each gesture. */
  readonly leanings: Float64Array;
  readonly #history: History;
  readonly #counters: readonly Counter[];
  readonly #hints: readonly Hints[];

  constructor(circle: Circle, plan: CluePlan) {
    const history = new History(circle);
    const reflexes = createReflexes(history, plan);
    this.#history = history;
    this.#counters = plan.counters.map((counter) => new Counter(circle, history, counter));
    this.#hints = [...createHints(circle, history, plan), ...reflexes];
    this.names = [...plan.counters.map(describe), ...this.#hints.flatMap(({ names }) => names)];
    this.pointers = new Int8Array(this.names.length).fill(NONE);
    this.steadyCount = this.names.length - reflexes.flatMap(({ names }) => names).length;
    this.counterCount = plan.counters.length;
    this.leanings = new Float64Array(this.counterCount * circle.size);
  }

  observe(own: number, theirs: number): void {
    const { pointers, leanings } = this;
    this.#history.add(own, theirs);
    let clue = 0;
    for (const counter of this.#counters) pointers[clue] = counter.advance(leanings, clue++);
    for (const hints of this.#hints) {
      hints.advance(pointers, clue);
      clue += hints.names.length;
    }
  }
}

function describe({ whose, after, depth, from, keep }: CounterPlan): string {
  return [whose, from && `from ${from}`, depth > 0 && `after ${depth} ${after}`, `keep ${keep}`]
    .filter(Boolean)
    .join(' ');
}
