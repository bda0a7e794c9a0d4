import { type Circle, NONE } from './circle.ts';
import { Counter, type CounterPlan } from './counter.ts';
import { createHints, createReflexes, type Hints } from './hints.ts';
import { History } from './history.ts';

const COUNTER_PLANS: readonly CounterPlan[] = [
  { after: 'theirs', depth: 0, keep: 1 },
  { after: 'theirs', depth: 0, keep: 0.8 },
  { after: 'theirs', depth: 1, keep: 1 },
  { after: 'theirs', depth: 2, keep: 1 },
  { after: 'theirs', depth: 3, keep: 0.7 },
  { after: 'own', depth: 1, keep: 1 },
  { after: 'own', depth: 1, keep: 0.8 },
  { after: 'own', depth: 2, keep: 1 },
  { after: 'own', depth: 3, keep: 1 },
  { after: 'both', depth: 1, keep: 1 },
  { after: 'both', depth: 1, keep: 0.75 },
  { after: 'both', depth: 2, keep: 0.95 },
  { after: 'both', depth: 3, keep: 0.95 },
  { after: 'theirs', depth: 0, from: 'theirs', keep: 0.8 },
  { after: 'theirs', depth: 0, from: 'own', keep: 0.98 },
  { after: 'theirs', depth: 0, from: 'own', keep: 0.8 },
  { after: 'theirs', depth: 0, from: 'sum', keep: 0.7 },
  { after: 'result', depth: 1, from: 'theirs', keep: 0.8 },
  { after: 'theirStep', depth: 1, from: 'theirs', keep: 0.97 },
  { after: 'theirStep', depth: 2, from: 'theirs', keep: 0.97 },
  { after: 'ownStep', depth: 1, from: 'own', keep: 0.97 },
  { after: 'theirMove', depth: 2, from: 'theirs', keep: 0.97 },
  { after: 'ownMove', depth: 1, from: 'theirs', keep: 0.97 },
];

/** A hint is one gesture and no more, so it counts for less than a counter with a clear favourite. */
const HINT_STRENGTH = 0.15;

/**
 * Everything that might give the next throw away. A clue points at a gesture without saying how to take it: it may be
 * the one that they will throw, or the one that they expect and will try to beat. That is for the advisers to learn.
 */
export class Clues {
  readonly names: readonly string[];
  /** The gesture that each clue points at, or NONE. */
  readonly pointers: Int8Array;
  /** Those without the reflexes, which speak too seldom to be worth a vote. */
  readonly steadyPointers: Int8Array;
  /** For each gesture, how strongly each clue leans to it. */
  readonly leanings: readonly Float64Array[];
  readonly #allLeanings: Float64Array;
  readonly #history: History;
  readonly #counters: readonly Counter[];
  readonly #hints: readonly Hints[];

  constructor(circle: Circle) {
    const history = new History(circle);
    // Counting our own throws too shows what an opponent who counts them expects.
    const counted = COUNTER_PLANS.flatMap((plan) => (['theirs', 'own'] as const).map((whose) => ({ whose, plan })));
    this.#history = history;
    this.#counters = counted.map(({ whose, plan }) => new Counter(circle, history, whose, plan));
    const reflexes = createReflexes(history);
    this.#hints = [...createHints(circle, history), ...reflexes];
    this.names = [
      ...counted.map(({ whose, plan }) => `${whose} ${describe(plan)}`),
      ...this.#hints.flatMap(({ names }) => names),
    ];
    const count = this.names.length;
    this.pointers = new Int8Array(count).fill(NONE);
    this.steadyPointers = this.pointers.subarray(0, count - reflexes.flatMap(({ names }) => names).length);
    this.#allLeanings = new Float64Array(circle.size * count);
    this.leanings = Array.from({ length: circle.size }, (_, gesture) =>
      this.#allLeanings.subarray(gesture * count, (gesture + 1) * count),
    );
  }

  observe(own: number, theirs: number): void {
    const { pointers } = this;
    const count = pointers.length;
    const leanings = this.#allLeanings.fill(0);
    this.#history.add(own, theirs);

    let clue = 0;
    for (const counter of this.#counters) {
      pointers[clue] = counter.advance();
      const { leaning } = counter;
      for (let gesture = 0; gesture < leaning.length; gesture++)
        leanings[gesture * count + clue] = leaning[gesture] ?? 0;
      clue++;
    }
    for (const hints of this.#hints) {
      hints.advance(pointers, clue);
      for (const end = clue + hints.names.length; clue < end; clue++) {
        const pointer = pointers[clue] ?? NONE;
        if (pointer !== NONE) leanings[pointer * count + clue] = HINT_STRENGTH;
      }
    }
  }
}

function describe({ after, depth, from, keep }: CounterPlan): string {
  return [from && `from ${from}`, depth > 0 && `after ${depth} ${after}`, `keep ${keep}`].filter(Boolean).join(' ');
}
