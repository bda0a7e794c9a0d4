import { MEMORY, type Series, WRAP } from './history.ts';

/** Finds earlier stretches of a series that ended the way it ends now. */
export class Precedents {
  readonly #series: Series;
  #round = 0;
  /** The round in which each value last came. */
  readonly #lastSeen: Int32Array;
  /** For each recent round, the one before it with the same value: only those need comparing. */
  readonly #previous = new Int32Array(MEMORY);
  /** For each distance, for how many rounds the series repeated what came that far before, and until which round. */
  readonly #runs = new Int32Array(MEMORY);
  readonly #runEnds = new Int32Array(MEMORY);
  /** Each distance whose run is longer than all the nearer ones, nearest first. */
  readonly #records = new Int32Array(MEMORY);
  #recordCount = 0;

  constructor(series: Series) {
    this.#series = series;
    this.#lastSeen = new Int32Array(series.range);
  }

  /** Takes in the series' newest value. */
  advance(): void {
    const previous = this.#previous;
    const runs = this.#runs;
    const runEnds = this.#runEnds;
    const round = ++this.#round;
    const newest = this.#series.back(1);
    let earlier = this.#lastSeen[newest] ?? 0;
    this.#lastSeen[newest] = round;
    previous[round & WRAP] = earlier;

    this.#recordCount = 0;
    const forgotten = Math.max(0, round - MEMORY);
    for (let longest = 0; earlier > forgotten; earlier = previous[earlier & WRAP] ?? 0) {
      const distance = round - earlier;
      // Multiplied, not branched on: a processor can't foresee this comparison, and the loop is hot.
      const run = (runs[distance] ?? 0) * Number(runEnds[distance] === round - 1) + 1;
      runs[distance] = run;
      runEnds[distance] = round;
      if (run <= longest) continue;
      longest = run;
      this.#records[this.#recordCount++] = distance;
    }
  }

  /** How far back the best precedent within reach lies, or 0. The nearest that is `longEnough` ends the search. */
  find(reach: number, longEnough: number): number {
    let found = 0;
    for (let index = 0; index < this.#recordCount; index++) {
      const distance = this.#records[index] ?? 0;
      if (distance > reach) break;
      found = distance;
      if ((this.#runs[distance] ?? 0) >= longEnough) break;
    }
    return found;
  }
}
