// A Python or JavaScript file runs in a harness, in one of three roles:
//   audition  as a program, but if it ends without having read its input, the harness says what it is instead
//   protocol  as a program, which it is known to be
//   function  the harness reads the lines, and calls the bot's function
import type { Fault } from '../../rps/arena/bout.ts';
import { FIRST_MOVE_ALLOWANCE } from '../../rps/arena/tournament.ts';
import { BotProcess, isFault, type LineReader } from './bot-process.ts';
import type { Style } from './form.ts';
import type { Recipe } from './launch.ts';

/** An outside bot of any style, whose process is started when it is needed. */
export class Performer<T extends string | unknown[]> {
  style: Style | undefined;
  readonly #recipe: Recipe;
  readonly #timeout: number;
  #process: BotProcess<T> | undefined;
  #log = '';

  constructor(recipe: Recipe, style: Style | undefined, timeout: number) {
    this.#recipe = recipe;
    this.style = recipe.hasHarness ? style : 'protocol';
    this.#timeout = timeout;
  }

  get isFunction(): boolean {
    return this.style === 'function' || this.style === 'solitary';
  }

  /** Asks for the first move of a match or game. Both functions may be called again, once its style is known. */
  async open(seed: () => string, lines: () => string, read: LineReader<T>): Promise<T | Fault> {
    const role = this.isFunction ? 'function' : this.style ? 'protocol' : 'audition';
    const running = this.#process ?? new BotProcess<T>(this.#recipe, role, seed());
    this.#process = running;
    const answer = await running.ask(lines(), this.#timeout * FIRST_MOVE_ALLOWANCE, read);
    if (!this.style && running.foundStyle) {
      this.style = running.foundStyle;
      await this.#end('');
      return this.open(seed, lines, read);
    }
    if (isFault(answer)) return answer;
    this.style ??= 'protocol';
    return running.inspect() ?? answer;
  }

  ask(lines: string, read: LineReader<T>): Fault | Promise<T | Fault> {
    if (!this.#process) throw new Error('A bot was asked for a move before its first.');
    return this.#process.ask(lines, this.#timeout, read);
  }

  /** As `ask`, but it can't get past a limit unseen by finishing between two of the warden's rounds. */
  async askLast(lines: string, read: LineReader<T>): Promise<T | Fault> {
    const answer = await this.ask(lines, read);
    return isFault(answer) ? answer : (this.#process?.inspect() ?? answer);
  }

  rest(): void {
    this.#process?.rest();
  }

  /** Ends its process, and gives what it has printed since it was last dismissed. */
  async dismiss(farewell = ''): Promise<string> {
    await this.#end(farewell);
    const log = this.#log;
    this.#log = '';
    return log;
  }

  async #end(farewell: string): Promise<void> {
    const running = this.#process;
    this.#process = undefined;
    await running?.dismiss(farewell);
    this.#log += running?.errors.text() ?? '';
  }
}
