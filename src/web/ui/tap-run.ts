/** A click, by finger, mouse or key, on some kind of control. */
export interface Tap<Control> {
  readonly control: Control;
  /** In milliseconds. */
  readonly at: number;
  /** Whether it was made in the same place as the tap before it, or with the same key. */
  readonly isInPlace: boolean;
}

/** A second tap this soon after the first was made before the screen could be read. */
const SECOND_TAP_MS = 750;
/** Once taps have a beat, the next may be this much later and still be part of it, within these bounds. */
const BEAT = { slack: 1.5, shortestMs: 400, longestMs: 2500 };
/** Whoever goes on tapping a new control for this long means it. */
const INSISTING_MS = 2500;

/** Follows taps that are made in one place, each soon after the last. All of them mean what the first one meant. */
export class TapRun<Control> {
  /** What the run began on. */
  readonly control: Control;
  #lastAt: number;
  #beat: number | undefined;
  #strayingSince: number | undefined;

  constructor({ control, at }: Tap<Control>) {
    this.control = control;
    this.#lastAt = at;
  }

  get hasBeat(): boolean {
    return this.#beat !== undefined;
  }

  /** Adds a tap, unless it was a fresh decision. `isStray` says that it fell on something that has come in between. */
  takes({ at, isInPlace }: Tap<Control>, isStray: boolean): boolean {
    const gap = at - this.#lastAt;
    if (isStray) this.#strayingSince ??= at;
    if (!isInPlace || gap > this.#longestGap() || at - (this.#strayingSince ?? at) > INSISTING_MS) return false;
    this.#lastAt = at;
    this.#beat = gap;
    return true;
  }

  #longestGap(): number {
    if (this.#beat === undefined) return SECOND_TAP_MS;
    return Math.min(Math.max(this.#beat * BEAT.slack, BEAT.shortestMs), BEAT.longestMs);
  }
}
