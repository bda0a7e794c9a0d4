import { NONE } from './circle.ts';
import { MEMORY, type Series, WRAP } from './history.ts';

/** Precedents up to this long are looked up. Longer ones are sought only among those of this length. */
const SHORT = 3;

/** Finds earlier stretches of a series that ended the way it ends now. */
export class Precedents {
  readonly #series: Series;
  #round = 0;
  /** For each short length, the round in which each stretch of that length last ended. */
  readonly #lastSeen: readonly Int32Array[];
  /** For each recent round, the one before it that ended the same SHORT stretch. */
  readonly #previous = new Int32Array(MEMORY);
  /** For each distance, for how many rounds the series repeated what came that far before, and until which round. */
  readonly #runs = new Int32Array(MEMORY);
  readonly #runEnds = new Int32Array(MEMORY);
  /** Ever longer precedents, nearest first: how far back each lies, and its length. */
  readonly #distances = new Int32Array(MEMORY + SHORT);
  readonly #lengths = new Int32Array(MEMORY + SHORT);
  #count = 0;

  constructor(series: Series) {
    this.#series = series;
    this.#lastSeen = Array.from({ length: SHORT }, (_, index) => new Int32Array(series.range ** (index + 1)));
  }

  /** Takes in the series' newest value. */
  advance(): void {
    const previous = this.#previous;
    const runs = this.#runs;
    const runEnds = this.#runEnds;
    const round = ++this.#round;
    let earlier = 0;
    let longest = 0;
    this.#count = 0;
    for (const lastSeen of this.#lastSeen) {
      const stretch = this.#series.context(++longest);
      if (stretch === NONE) return;
      earlier = lastSeen[stretch] ?? 0;
      lastSeen[stretch] = round;
      if (earlier > 0) this.#note(round - earlier, longest);
    }
    previous[round & WRAP] = earlier;

    for (const forgotten = Math.max(0, round - MEMORY); earlier > forgotten; earlier = previous[earlier & WRAP] ?? 0) {
      const distance = round - earlier;
      // Multiplied, not branched on: a processor can't foresee this comparison, and the loop is hot.
      const run = SHORT + ((runs[distance] ?? 0) + 1 - SHORT) * Number(runEnds[distance] === round - 1);
      runs[distance] = run;
      runEnds[distance] = round;
      if (run <= longest) continue;
      longest = run;
      this.#note(distance, run);
    }
  }

  /** How far back the best precedent within reach lies, or 0. The nearest that is `longEnough` ends the search. */
  find(reach: number, longEnough: number): number {
    let found = 0;
    for (let index = 0; index < this.#count; index++) {
      const distance = this.#distances[index] ?? 0;
      if (distance > reach) break;
      found = distance;
      if ((this.#lengths[index] ?? 0) >= longEnough) break;
    }
    return found;
  }

  #note(distance: number, length: number): void {
    this.#distances[this.#count] = distance;
    this.#lengths[this.#count++] = length;
  }
}
