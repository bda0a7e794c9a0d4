const [RUNNING_SINCE, STOPPED_AT] = [0, 1];
const RUNNING = -1;

/** Milliseconds that pass only while the program isn't suspended. Threads share one through its `memory`. */
export class Stopwatch {
  readonly memory: BigInt64Array;

  constructor(memory?: BigInt64Array) {
    this.memory = memory ?? new BigInt64Array(new SharedArrayBuffer(2 * BigInt64Array.BYTES_PER_ELEMENT));
    if (!memory) this.resume();
  }

  readonly now = (): number => {
    // The time is taken first: if the program is suspended just after, it is still one from before.
    const time = Date.now();
    const stoppedAt = this.#get(STOPPED_AT);
    return stoppedAt === RUNNING ? time - this.#get(RUNNING_SINCE) : stoppedAt;
  };

  stop(): void {
    this.#set(STOPPED_AT, this.now());
  }

  resume(): void {
    this.#set(RUNNING_SINCE, Date.now() - this.now());
    this.#set(STOPPED_AT, RUNNING);
  }

  #get(cell: number): number {
    return Number(Atomics.load(this.memory, cell));
  }

  #set(cell: number, value: number): void {
    Atomics.store(this.memory, cell, BigInt(value));
  }
}
