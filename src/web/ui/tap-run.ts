/** A second tap this soon after the first was made before the screen could be read. */
const SECOND_TAP_MS = 750;
/** Once taps have a beat, the next may be this much later and still be part of it, within these bounds. */
const BEAT = { slack: 1.5, shortestMs: 400, longestMs: 2500 };
/** Whoever goes on tapping a new control for this long means it. */
const INSISTING_MS = 2500;

/** The timing of taps in one place, each so soon after the last that it means what the first one meant. */
export class TapRun {
  #lastAt: number;
  #beat: number | undefined;
  #strayingSince: number | undefined;

  constructor(at: number) {
    this.#lastAt = at;
  }

  get hasBeat(): boolean {
    return this.#beat !== undefined;
  }

  /** Adds a tap, unless it is a fresh decision. A stray is one that fell on something new. */
  takes(at: number, isStray: boolean): boolean {
    const gap = at - this.#lastAt;
    if (isStray) this.#strayingSince ??= at;
    const longest = isStray ? this.#longestGap() : BEAT.longestMs;
    if (gap > longest || at - (this.#strayingSince ?? at) > INSISTING_MS) return false;
    this.#lastAt = at;
    this.#beat = gap;
    return true;
  }

  #longestGap(): number {
    if (this.#beat === undefined) return SECOND_TAP_MS;
    return Math.min(Math.max(this.#beat * BEAT.slack, BEAT.shortestMs), BEAT.longestMs);
  }
}
