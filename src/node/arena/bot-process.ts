import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Answer, Contestant, Fault } from '../../rps/arena/bout.ts';
import { HOST_LINES, parseThrow } from '../../rps/arena/protocol.ts';
import { FIRST_MOVE_ALLOWANCE } from '../../rps/arena/tournament.ts';
import type { Gesture, Mode } from '../../rps/gestures.ts';
import { ErrorOutput } from './error-output.ts';
import { killFamily } from './launch.ts';

const LONGEST_LINE = 1000;
/** How long a bot may take to leave when told to, and the system to clear it away when it is killed. */
const PARTING_MS = 500;

/** An outside bot. Nothing that it does can block the arena or fill its memory. */
export class BotProcess implements Contestant {
  readonly errors = new ErrorOutput();
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #timeout: number;
  readonly #closed: Promise<void>;
  #mode: Mode = 'regular';
  #isFirstMove = true;
  #isParting = false;
  #hasExited = false;
  /** Lines held back to go with the next `move`: one write for each throw is half the work of two. */
  #unsent = '';
  #partLine = '';
  #fault: Fault | undefined;
  #waiting: { readonly resolve: (answer: Answer) => void; readonly timer: NodeJS.Timeout } | undefined;

  constructor(child: ChildProcessWithoutNullStreams, timeout: number) {
    this.#child = child;
    this.#timeout = timeout;
    child.on('error', ({ message }) => this.#fail({ code: 'cannot-start', program: child.spawnfile, cause: message }));
    child.on('exit', () => {
      // What it started would otherwise live on, and hold its pipes open.
      this.#kill();
      this.#hasExited = true;
    });
    this.#closed = new Promise((resolve) => {
      child.on('close', (status, signal) => {
        this.#fail({ code: 'exited', status: status ?? signal ?? 0, lastWords: this.errors.lastWords() });
        resolve();
      });
    });
    // A write fails when the bot has gone, and `close` tells that better.
    child.stdin.on('error', () => {});
    child.stdout.setEncoding('utf8').on('data', (text: string) => this.#hear(text));
    child.stderr.setEncoding('utf8').on('data', (text: string) => this.errors.add(text));
  }

  begin(mode: Mode, throws: number): void {
    this.#mode = mode;
    this.#isFirstMove = true;
    this.#unsent += HOST_LINES.new(mode, throws);
  }

  move(): Answer | Promise<Answer> {
    if (this.#fault) return this.#fault;
    const seconds = this.#timeout * (this.#isFirstMove ? FIRST_MOVE_ALLOWANCE : 1);
    this.#isFirstMove = false;
    this.#child.stdin.write(this.#unsent + HOST_LINES.move);
    this.#unsent = '';
    return new Promise((resolve) => {
      const giveUp = (): void => {
        if (this.#waiting?.resolve === resolve) this.#fail({ code: 'timed-out', seconds });
      };
      // The pipe is read once more first: the answer may be there, and the arena the one that was held up.
      this.#waiting = { resolve, timer: setTimeout(() => setImmediate(giveUp), seconds * 1000) };
    });
  }

  saw(theirs: Gesture): void {
    this.#unsent += HOST_LINES.saw(theirs);
  }

  /** Asks it to leave, and then sees that it has. */
  async dismiss(): Promise<void> {
    this.#isParting = true;
    this.#child.stdin.end(this.#unsent + HOST_LINES.quit);
    if (!this.#fault) await this.#awaitClose();
    await this.destroy();
  }

  async destroy(): Promise<void> {
    this.#kill();
    await this.#awaitClose();
    for (const stream of this.#child.stdio) stream?.destroy();
  }

  #hear(text: string): void {
    if (this.#fault || this.#isParting) return;
    const heard = this.#partLine + text;
    const end = heard.indexOf('\n');
    if ((end < 0 ? heard.length : end) > LONGEST_LINE) this.#fail({ code: 'line-too-long' });
    else if (end < 0) this.#partLine = heard;
    else this.#hearLine(heard.slice(0, end), heard.slice(end + 1));
  }

  #hearLine(line: string, surplus: string): void {
    this.#partLine = '';
    const gesture = parseThrow(line, this.#mode);
    if (!this.#waiting) this.#fail({ code: 'out-of-turn', text: firstLineOf(line) });
    else if (!gesture) this.#fail({ code: 'not-a-gesture', text: firstLineOf(line) });
    else if (surplus !== '') this.#fail({ code: 'out-of-turn', text: firstLineOf(surplus) });
    else this.#answer(gesture);
  }

  #fail(fault: Fault): void {
    if (this.#fault) return;
    this.#fault = fault;
    this.#answer(fault);
    this.#kill();
  }

  #answer(answer: Answer): void {
    clearTimeout(this.#waiting?.timer);
    this.#waiting?.resolve(answer);
    this.#waiting = undefined;
  }

  #kill(): void {
    // Once its family has been ended, its number may become another process's.
    if (!this.#hasExited) killFamily(this.#child);
  }

  #awaitClose(): Promise<void> {
    return Promise.race([this.#closed, sleep(PARTING_MS, undefined, { ref: false })]);
  }
}

function firstLineOf(text: string): string {
  return text.slice(0, LONGEST_LINE).split(/\r?\n|\r$/, 1)[0] ?? '';
}
