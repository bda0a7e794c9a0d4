import { type Circle, NONE } from './circle.ts';
import type { History, Series, View } from './history.ts';
import { add, TRACE } from './vectors.ts';

export interface CounterPlan {
  /** Counting our own throws shows what an opponent who counts them expects. */
  readonly whose: 'theirs' | 'own';
  /** Throws are counted apart for each way that the last `depth` rounds can look in this view. */
  readonly after: View;
  readonly depth: number;
  /** Counts the turn from the last gesture of this view, not the gesture itself. */
  readonly from?: 'theirs' | 'own' | 'sum';
  /** What is left of a situation's counts each time that it comes up again. */
  readonly keep: number;
}

/**
 * So many throws, spread evenly, are imagined in every situation, so that a few real ones prove little. People lean
 * slightly towards gestures and turns, while programs follow exact sequences to the letter.
 */
const IMAGINED_THROWS = { leanings: 12, sequences: 3 };

/** Counts what one player threw in each situation. */
export class Counter {
  readonly #circle: Circle;
  readonly #depth: number;
  readonly #keep: number;
  readonly #imagined: number;
  readonly #counted: Series;
  readonly #situations: Series;
  readonly #origins: Series | undefined;
  readonly #counts: Float64Array;
  /** Where the present situation's counts begin, and the gesture that they start from. */
  #row = NONE;
  #origin = 0;

  constructor(circle: Circle, { views }: History, { whose, after, depth, from, keep }: CounterPlan) {
    this.#circle = circle;
    this.#depth = depth;
    this.#keep = keep;
    this.#imagined = from || depth === 0 ? IMAGINED_THROWS.leanings : IMAGINED_THROWS.sequences;
    this.#counted = views[whose];
    this.#situations = views[after];
    this.#origins = from && views[from];
    this.#counts = new Float64Array(this.#situations.range ** depth * circle.size);
  }

  /**
   * Counts the history's newest round. For the situation that it leaves, writes in its place among the leanings how far
   * above or below an even share each gesture has had, and returns the best answer to that.
   */
  advance(leanings: Float64Array, place: number): number {
    if (this.#row !== NONE) this.#count(this.#counted.back(1));
    const situation = this.#situations.context(this.#depth);
    if (situation === NONE) return NONE;

    const circle = this.#circle;
    const counts = this.#counts;
    const { size } = circle;
    const row = situation * size;
    this.#row = row;
    this.#origin = this.#origins?.back(1) ?? 0;
    let total = 0;
    for (let steps = 0; steps < size; steps++) total += counts[row + steps] ?? 0;
    const scale = 1 / (total + this.#imagined);
    for (let steps = 0; steps < size; steps++) {
      leanings[place * size + circle.turn(this.#origin, steps)] = ((counts[row + steps] ?? 0) * size - total) * scale;
    }
    return total === 0 ? NONE : circle.bestAnswer(leanings, place * size);
  }

  #count(thrown: number): void {
    const counts = this.#counts;
    const end = this.#row + this.#circle.size;
    for (let index = this.#row; index < end; index++) counts[index] = (counts[index] ?? 0) * this.#keep + TRACE;
    add(counts, this.#row + this.#circle.steps(this.#origin, thrown), 1);
  }
}
