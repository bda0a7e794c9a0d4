// A function's harness speaks the bot protocol with a word for each match:
//   new 3 1000 SEED SEED…    move    saw rock paper…    and it answers    paper paper…
import type { Answers, Team } from '../../rps/arena/abreast.ts';
import { HOST_LINES, parseThrow } from '../../rps/arena/protocol.ts';
import type { Gesture, Mode } from '../../rps/gestures.ts';
import type { Style } from './form.ts';
import type { Recipe } from './launch.ts';
import { Performer } from './performer.ts';

/** An outside bot at rock-paper-scissors. */
export class OutsideTeam implements Team {
  /** One for each of the coming matches. Only a bot of the `function` style can have several. */
  seeds: readonly string[] = [];
  readonly #performer: Performer<Gesture[]>;
  readonly #functionSeed: string;
  #mode: Mode = 'regular';
  #throws = 0;
  #asked = 0;
  /** Lines held back to go with the next `move`: one write for each throw is half the work of two. */
  #unsent = '';

  /** A function's process has `functionSeed` whichever match and opponent it starts with, for that orders Python's sets. */
  constructor(recipe: Recipe, style: Style | undefined, timeout: number, functionSeed: string) {
    this.#performer = new Performer(recipe, style, timeout);
    this.#functionSeed = functionSeed;
  }

  get style(): Style | undefined {
    return this.#performer.style;
  }

  begin(mode: Mode, throws: number): void {
    this.#mode = mode;
    this.#throws = throws;
    this.#asked = 0;
  }

  move(): Answers | Promise<Answers> {
    const performer = this.#performer;
    const unsent = this.#unsent;
    this.#unsent = '';
    if (++this.#asked === this.#throws && this.#asked > 1)
      return performer.askLast(unsent + HOST_LINES.move, this.#read);
    if (this.#asked > 1) return performer.ask(unsent + HOST_LINES.move, this.#read);

    const opening = HOST_LINES.new(this.#mode, this.#throws);
    return performer.open(
      () => (performer.isFunction ? this.#functionSeed : (this.seeds[0] ?? '')),
      () => (performer.isFunction ? `${opening.trim()} ${this.seeds.join(' ')}\n` : unsent + opening) + HOST_LINES.move,
      this.#read,
    );
  }

  saw(theirs: readonly Gesture[]): void {
    this.#unsent += `saw ${theirs.join(' ')}\n`;
  }

  /** Until its next opponent. */
  rest(): void {
    this.#performer.rest();
  }

  /** Ends its process, and gives what it printed. */
  dismiss(): Promise<string> {
    const farewell = this.#unsent + HOST_LINES.quit;
    this.#unsent = '';
    return this.#performer.dismiss(farewell);
  }

  readonly #read = (line: string): Answers => {
    const gestures = (this.seeds.length > 1 ? line.split(' ') : [line]).map((word) => parseThrow(word, this.#mode));
    const isWhole = gestures.length === this.seeds.length && gestures.every((gesture) => gesture !== undefined);
    return isWhole ? gestures : { code: 'not-a-gesture', text: line };
  };
}
