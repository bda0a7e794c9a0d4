import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Fault } from '../../rps/arena/bout.ts';
import { ErrorOutput, placeIn } from './error-output.ts';
import type { Style } from './form.ts';
import { killFamily, launch, type Recipe, type Role } from './launch.ts';
import { LONGEST_NOTICE, NOTICE_MARK, readNotice } from './notices.ts';
import { blameLimit } from './sandbox/limits.ts';
import { Warden } from './sandbox/warden.ts';

const LONGEST_LINE = 1000;
/** How long a bot may take to leave when told to, and the system to clear it away when it is killed. */
const PARTING_MS = 500;

/** An answer, or else the fault that it is. */
export type LineReader<T> = (line: string) => T | Fault;

export function isFault(answer: string | unknown[] | Fault): answer is Fault {
  return typeof answer !== 'string' && !Array.isArray(answer);
}

/** An outside bot, which answers a line at a time. Nothing that it does can block the arena or fill its memory. */
export class BotProcess<T extends string | unknown[]> {
  static readonly #running = new Set<{ destroy(): Promise<void> }>();

  readonly errors = new ErrorOutput();
  /** What an audition found it to be instead of a program. */
  foundStyle: Style | undefined;
  readonly #recipe: Recipe;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #warden: Warden | undefined;
  readonly #closed: Promise<void>;
  #isParting = false;
  #hasExited = false;
  #partLine = '';
  #fault: Fault | undefined;
  #waiting: { read: LineReader<T>; resolve(answer: T | Fault): void; timer: NodeJS.Timeout } | undefined;

  constructor(recipe: Recipe, role: Role, seed: string) {
    const child = launch(recipe, role, seed);
    this.#recipe = recipe;
    this.#child = child;
    this.#warden = recipe.sandbox && new Warden(child, (fault) => this.#fail(fault));
    BotProcess.#running.add(this);
    child.on('error', ({ message }) => this.#fail({ code: 'cannot-start', program: child.spawnfile, cause: message }));
    child.on('exit', () => {
      // What it started would otherwise live on, and hold its pipes open.
      this.#kill();
      this.#hasExited = true;
    });
    this.#closed = new Promise((resolve) => {
      child.on('close', (status, signal) => {
        if (!this.#isParting) this.#fail(this.#exitFault(status ?? signal ?? 0));
        resolve();
      });
    });
    // A write fails when the bot has gone, and `close` tells that better.
    child.stdin.on('error', () => {});
    child.stdout.setEncoding('utf8').on('data', (text: string) => this.#hear(text));
    child.stderr.setEncoding('utf8').on('data', (text: string) => this.errors.add(text));
  }

  static async destroyAll(): Promise<void> {
    // One that is ended may be replaced before the rest have gone.
    while (BotProcess.#running.size > 0) await Promise.all([...BotProcess.#running].map((bot) => bot.destroy()));
  }

  ask(text: string, seconds: number, read: LineReader<T>): Fault | Promise<T | Fault> {
    if (this.#fault) return this.#fault;
    if (this.#warden) this.#warden.isResting = false;
    this.#child.stdin.write(text);
    return new Promise((resolve) => {
      const giveUp = (): void => {
        if (this.#waiting?.resolve === resolve) this.#fail(this.#warden?.inspect() ?? { code: 'timed-out', seconds });
      };
      // The pipe is read once more first: the answer may be there, and the arena the one that was held up.
      this.#waiting = { read, resolve, timer: setTimeout(() => setImmediate(giveUp), seconds * 1000) };
    });
  }

  /** The sandbox's limit that it is past at this moment, if any. */
  inspect(): Fault | undefined {
    return this.#warden?.inspect();
  }

  /** It won't be asked anything for a while. */
  rest(): void {
    if (this.#warden) this.#warden.isResting = true;
  }

  /** Asks it to leave, and then sees that it has. */
  async dismiss(farewell: string): Promise<void> {
    this.#isParting = true;
    this.#child.stdin.end(farewell);
    if (!this.#fault) await this.#awaitClose();
    await this.destroy();
  }

  async destroy(): Promise<void> {
    this.#kill();
    await this.#awaitClose();
    for (const stream of this.#child.stdio) stream?.destroy();
    BotProcess.#running.delete(this);
  }

  #hear(text: string): void {
    if (this.#fault || this.#isParting) return;
    const heard = this.#partLine + text;
    const end = heard.indexOf('\n');
    const isNotice = heard.startsWith(NOTICE_MARK) && this.#recipe.hasHarness;
    if ((end < 0 ? heard.length : end) > (isNotice ? LONGEST_NOTICE : LONGEST_LINE))
      this.#fail({ code: 'line-too-long' });
    else if (end < 0) this.#partLine = heard;
    else if (isNotice) this.#hearNotice(heard.slice(0, end));
    else this.#hearLine(heard.slice(0, end), heard.slice(end + 1));
  }

  #hearLine(line: string, surplus: string): void {
    this.#partLine = '';
    const answer = this.#waiting?.read(firstLineOf(line)) ?? { code: 'out-of-turn', text: firstLineOf(line) };
    if (isFault(answer)) this.#fail(answer);
    else if (surplus !== '') this.#fail({ code: 'out-of-turn', text: firstLineOf(surplus) });
    else this.#answer(answer);
  }

  #hearNotice(line: string): void {
    const notice = readNotice(line) ?? { code: 'out-of-turn', text: firstLineOf(line) };
    if ('style' in notice) {
      this.foundStyle = notice.style;
      this.#fail(this.#exitFault(0));
    } else this.#fail(notice);
  }

  #exitFault(status: number | string): Fault {
    const place = status === 0 ? undefined : placeIn(this.errors.text(), this.#recipe.programNames);
    return { code: 'exited', status, lastWords: this.errors.lastWords(), ...place };
  }

  #fail(fault: Fault): void {
    if (this.#fault) return;
    this.#fault = this.#warden ? blameLimit(fault, this.errors.text()) : fault;
    this.#answer(this.#fault);
    this.#kill();
  }

  #answer(answer: T | Fault): void {
    clearTimeout(this.#waiting?.timer);
    this.#waiting?.resolve(answer);
    this.#waiting = undefined;
  }

  #kill(): void {
    this.#warden?.stop();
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
