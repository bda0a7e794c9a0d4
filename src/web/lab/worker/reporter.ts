import type { Printed } from './messages.ts';

const HEARTBEAT_MS = 100;
const MOST_LETTERS_PER_MOVE = 2000;
/** So many prints of a job are sent at once, in case the bot is in a loop that it never leaves. */
const EAGER_PRINTS = 40;

/** Tells the page, while a job runs, that the bot is still moving and what it has printed. */
export class Reporter {
  readonly #send: (printed: readonly Printed[]) => void;
  #printed: Printed[] = [];
  #prints = 0;
  #move = 0;
  #room = 0;
  #sentAt = 0;

  constructor(send: (printed: readonly Printed[]) => void) {
    this.#send = send;
  }

  beginMove(move: number): void {
    if (move === 0) this.#prints = 0;
    this.#move = move;
    this.#room = MOST_LETTERS_PER_MOVE;
    if (performance.now() - this.#sentAt > HEARTBEAT_MS) this.flush();
  }

  print(text: string): void {
    if (this.#room <= 0) return;
    const isCut = text.length >= this.#room;
    this.#printed.push({ move: this.#move, text: isCut ? `${text.slice(0, this.#room)}…\n` : text });
    this.#room -= text.length;
    if (++this.#prints <= EAGER_PRINTS) this.flush();
  }

  flush(): void {
    this.#send(this.#printed);
    this.#printed = [];
    this.#sentAt = performance.now();
  }
}
