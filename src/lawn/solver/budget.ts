import type { State } from '../state.ts';

export interface Limits {
  /** The longest that it may take. */
  readonly seconds?: number;
  /** The most turns that it may play out. Given without `seconds`, the result is the same every time. */
  readonly work?: number;
  /** Stops it once `aborted` is true. */
  readonly signal?: { readonly aborted: boolean };
  /** The milliseconds by which `seconds` are counted, if not `performance.now()`. */
  readonly clock?: () => number;
}

/** A turn costs time in proportion to the crowd, so this many zombies count as one more turn of work. */
const ZOMBIES_A_UNIT = 32;
const WORK_BETWEEN_CHECKS = 1_000;
const OVERTIME_SECONDS = 0.1;
const OVERTIME_WORK = 500_000;
const MILLISECONDS_BETWEEN_REPORTS = 100;

/** Counts a search's work and time, and says when to stop. */
export class Budget {
  work = 0;
  isSpent = false;
  readonly #mostWork: number;
  readonly #mostSeconds: number;
  readonly #signal: Limits['signal'];
  readonly #report: (() => void) | undefined;
  readonly #clock: () => number;
  readonly #startedAt: number;
  #reportedAt: number;
  #nextCheck = 0;

  constructor(
    { seconds, work, signal, clock = () => performance.now() }: Limits,
    defaultSeconds: number,
    report?: () => void,
  ) {
    for (const [name, limit] of Object.entries({ seconds, work })) {
      if (limit !== undefined && !(limit >= 0)) throw new RangeError(`${name} must be 0 or more, not ${limit}.`);
    }
    this.#mostWork = work ?? Infinity;
    this.#mostSeconds = seconds ?? (work === undefined ? defaultSeconds : Infinity);
    this.#signal = signal;
    this.#report = report;
    this.#clock = clock;
    this.#startedAt = clock();
    this.#reportedAt = this.#startedAt;
  }

  get seconds(): number {
    return (this.#clock() - this.#startedAt) / 1000;
  }

  /** How much is used up, from 0 to 1. */
  get fraction(): number {
    return Math.min(1, Math.max(this.work / this.#mostWork, this.seconds / this.#mostSeconds) || 0);
  }

  /** A little more, for finishing off a result that came at the last moment. */
  overtime(): Budget {
    const seconds = Math.max(0, this.#mostSeconds - this.seconds) + OVERTIME_SECONDS;
    return new Budget({ seconds, work: OVERTIME_WORK, signal: this.#signal, clock: this.#clock }, 0);
  }

  giveUp(): void {
    this.isSpent = true;
    this.#nextCheck = Infinity;
  }

  /** Pays for turns played on this lawn. */
  spend(state: State, turns = 1): void {
    let zombies = 0;
    for (const lane of state.lanes) zombies += lane.zombies.length;
    this.work += turns * (1 + Math.floor(zombies / ZOMBIES_A_UNIT));
    if (this.work >= this.#nextCheck) this.#check();
  }

  #check(): void {
    this.#nextCheck = Math.min(this.work + WORK_BETWEEN_CHECKS, this.#mostWork);
    if (this.#clock() - this.#reportedAt >= MILLISECONDS_BETWEEN_REPORTS) {
      this.#reportedAt = this.#clock();
      this.#report?.();
    }
    this.isSpent = this.work >= this.#mostWork || this.seconds >= this.#mostSeconds || this.#signal?.aborted === true;
  }
}
