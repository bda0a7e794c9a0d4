import { bar, type ProgressLine, progressLine } from '../progress-line.ts';
import type { Stdio } from '../stdio.ts';

const MILLISECONDS_BETWEEN_DRAWINGS = 100;

/** Drawn by the clock, since matches can end far faster than a terminal can show them. */
export class ProgressBar {
  readonly #line: ProgressLine;
  readonly #timer: NodeJS.Timeout;
  #done = 0;

  constructor(stdio: Stdio, total: number, label: (done: number, total: number) => string) {
    this.#line = progressLine(stdio);
    const draw = (): void => this.#line.show(`${bar(this.#done / total)} ${label(this.#done, total)}`);
    this.#timer = setInterval(draw, MILLISECONDS_BETWEEN_DRAWINGS);
  }

  advance(): void {
    this.#done++;
  }

  clear(): void {
    clearInterval(this.#timer);
    this.#line.erase();
  }
}
