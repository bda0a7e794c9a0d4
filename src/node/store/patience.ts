import { StoreError } from '../../app/store.ts';
import { pause } from '../../core/waiting.ts';
import { faultOf } from './sqlite-faults.ts';

const BUSY_MILLISECONDS = 15_000;
const RETRY_MILLISECONDS = 5;

/** Waits for another process to let go of the database, while the rest of this one goes on. Work keeps its order. */
export class Patience {
  /** The last in line, if any is waiting. */
  #last: Promise<unknown> | undefined;
  /** Counted in pauses, so that time spent suspended is not. Only work that gets done renews it. */
  #pausesLeft = BUSY_MILLISECONDS / RETRY_MILLISECONDS;

  async try<T>(work: () => T): Promise<T> {
    const outcome = this.#last ? undefined : this.#attempt(work);
    if (outcome) return outcome.value;

    const retry = (): Promise<T> => this.#retry(work);
    const turn = this.#last?.then(retry, retry) ?? retry();
    this.#last = turn;
    try {
      return await turn;
    } finally {
      if (this.#last === turn) this.#last = undefined;
    }
  }

  async #retry<T>(work: () => T): Promise<T> {
    for (; ; this.#pausesLeft--) {
      const outcome = this.#attempt(work);
      if (outcome) return outcome.value;
      await pause(RETRY_MILLISECONDS);
    }
  }

  /** Undefined if it should be tried again. */
  #attempt<T>(work: () => T): { readonly value: T } | undefined {
    try {
      const value = work();
      this.#pausesLeft = BUSY_MILLISECONDS / RETRY_MILLISECONDS;
      return { value };
    } catch (error) {
      if (faultOf(error) === 'busy' && !(error instanceof StoreError) && this.#pausesLeft > 0) return undefined;
      throw error;
    }
  }
}
