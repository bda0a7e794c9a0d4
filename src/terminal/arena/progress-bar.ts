import type { Output, Stdio } from '../stdio.ts';

const WIDTH = 30;
const MILLISECONDS_BETWEEN_DRAWINGS = 100;
const CLEAR_LINE = '\r\x1b[K';

/** On standard error, and only if that is a terminal: results may be piped while it shows. */
export class ProgressBar {
  readonly #output: Output;
  readonly #total: number;
  readonly #label: (done: number, total: number) => string;
  readonly #timer: NodeJS.Timeout | undefined;
  #done = 0;

  constructor({ stderr, env }: Stdio, total: number, label: (done: number, total: number) => string) {
    this.#output = stderr;
    this.#total = total;
    this.#label = label;
    if (!stderr.isTTY || env.TERM === 'dumb') return;
    this.#timer = setInterval(() => this.#draw(), MILLISECONDS_BETWEEN_DRAWINGS);
    process.once('exit', this.clear);
  }

  advance(): void {
    this.#done++;
  }

  readonly clear = (): void => {
    if (!this.#timer) return;
    clearInterval(this.#timer);
    process.off('exit', this.clear);
    this.#output.write(CLEAR_LINE);
  };

  #draw(): void {
    const bar = '█'.repeat(Math.floor((WIDTH * this.#done) / this.#total)).padEnd(WIDTH, '░');
    this.#output.write(`${CLEAR_LINE}${bar} ${this.#label(this.#done, this.#total)}`);
  }
}
