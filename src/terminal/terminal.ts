import picocolors from 'picocolors';
import type { AnyProblem } from '../app/problems.ts';
import type { Settings } from '../app/records.ts';
import { type Keeping, type Store, StoreError, type StoreProblem } from '../app/store.ts';
import type { Result } from '../core/result.ts';
import type { Player } from '../core/schemas.ts';
import { printableJson, say } from '../i18n/format.ts';
import type { TerminalWords } from '../i18n/terminal.ts';
import { EXIT, Failure } from './failure.ts';
import { Input } from './input.ts';
import { SCREEN_WIDTH, wrap } from './layout.ts';
import type { Services } from './services.ts';
import type { Stdio } from './stdio.ts';

export type Paint = ReturnType<typeof picocolors.createColors>;

/** The settings, with the player as more than a name. */
export interface Choices extends Omit<Settings, 'player'> {
  player?: Player | undefined;
}

/** What every command works with: words, input and output, and the store. */
export class Terminal implements Keeping {
  readonly services: Services;
  readonly stdio: Stdio;
  readonly store: Store;
  readonly words: TerminalWords;
  readonly isJson: boolean;
  /** Whether a person is there to answer questions. */
  readonly isInteractive: boolean;
  readonly paint: Paint;
  readonly input: Input;
  /** What the person has chosen in this run, which holds whether or not it could be stored. */
  readonly chosen: Choices = {};
  /** For a command that fails in part and goes on. One that stops throws a Failure. */
  exitStatus: number = EXIT.done;
  readonly #warnings = new Set<string>();
  #hasWarned = false;

  constructor(services: Services, stdio: Stdio, words: TerminalWords, isJson: boolean) {
    const { stdout, env } = stdio;
    this.services = services;
    this.stdio = stdio;
    this.store = services.store;
    this.words = words;
    this.isJson = isJson;
    this.isInteractive = !isJson && stdout.isTTY === true && stdio.stdin.isTTY === true;
    // Decided here, because picocolors would colour a pipe wherever CI is set.
    this.paint = picocolors.createColors(!isJson && stdout.isTTY === true && !env.NO_COLOR && env.TERM !== 'dumb');
    this.input = new Input(stdio, this.isInteractive);
  }

  /** The columns that text may take: the window's, up to the usual width. It can change at any time. */
  get width(): number {
    return Math.min(SCREEN_WIDTH, this.stdio.stdout.columns || SCREEN_WIDTH);
  }

  get height(): number {
    return this.stdio.stdout.rows || Infinity;
  }

  readonly wrap = (text: string, hanging = 0): string[] => wrap(text, hanging, this.width);

  print(lines: string | readonly string[]): void {
    const all = [lines].flat();
    if (all.length > 0) this.stdio.stdout.write(`${all.join('\n')}\n`);
  }

  printJson(value: unknown): void {
    this.print(printableJson(value));
  }

  /** Prints a command's result in the form that was asked for. */
  async report(json: unknown, text: () => string | readonly string[] | Promise<readonly string[]>): Promise<void> {
    if (this.isJson) this.printJson(json);
    else this.print(await text());
  }

  /** Waits for the reader of a pipe to catch up. It is also when a closed pipe or Ctrl-C gets noticed. */
  flushed(): Promise<void> {
    return new Promise((resolve) => this.stdio.stdout.write('', () => setImmediate(resolve)));
  }

  warn(message: string): void {
    this.stdio.stderr.write(`${message}\n`);
  }

  /** It may come while a person is typing. */
  warnOnce(message: string): void {
    if (this.#warnings.has(message)) return;
    this.#warnings.add(message);
    if (this.isInteractive) this.input.interject(this.wrap(message));
    else this.warn(message);
  }

  /** Says once that nothing is being kept. */
  onTrouble(problem: StoreProblem): void {
    if (!this.#hasWarned) this.warn(`${this.failure(problem).message}\n${this.words.shell.nothingKept}`);
    this.#hasWarned = true;
  }

  failure(problem: AnyProblem): Failure {
    return new Failure(problem, say(this.words.problems, problem));
  }

  /** A result's value. Its problem is thrown as a Failure. */
  unwrap<T>(result: Result<T, AnyProblem>): T {
    if (!result.ok) throw this.failure(result.error);
    return result.value;
  }

  /** What was caught, as a Failure. Anything that isn't one, or the store's, is a bug and is thrown on. */
  asFailure(error: unknown): Failure {
    if (error instanceof StoreError) return this.failure(error.problem);
    if (error instanceof Failure) return error;
    throw error;
  }
}
