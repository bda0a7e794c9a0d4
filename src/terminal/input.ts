import type { Interface } from 'node:readline';
import { EXIT } from './failure.ts';

/** A line may come out one character longer than this, and no more: the rest of it is dropped unread. */
export const LONGEST_LINE = 10_000;

/** Gives the whole lines that could follow from what has been typed. */
export type Completer = (typed: string) => readonly string[];

/** Standard input, a line at a time. It is opened when first read, and one reader serves every prompt in turn. */
export class Input {
  readonly #isEditable: boolean;
  #lines: AsyncIterator<string> | undefined;
  #editor: Interface | undefined;
  #completer: Completer | undefined;
  #hasEnded = false;

  constructor(isEditable: boolean) {
    this.#isEditable = isEditable;
  }

  /** Undefined once input has ended. The prompt is shown only where lines are edited. */
  async read(prompt: string, completer?: Completer): Promise<string | undefined> {
    this.#completer = completer;
    this.#lines ??= this.#isEditable ? await this.#openEditor() : pipedLines();
    if (!this.#hasEnded) {
      this.#editor?.setPrompt(prompt);
      this.#editor?.prompt();
    }
    const { done, value } = await this.#lines.next();
    return done ? undefined : value;
  }

  /** Lets the program end although input hasn't. */
  close(): void {
    if (this.#editor) this.#editor.close();
    else void this.#lines?.return?.();
  }

  async #openEditor(): Promise<AsyncIterator<string>> {
    const { createInterface } = await import('node:readline');
    this.#editor = createInterface({
      input: process.stdin,
      output: process.stdout,
      historySize: 500,
      removeHistoryDuplicates: true,
      completer: (typed: string) => [this.#completer?.(typed) ?? [], typed],
    });
    this.#editor.on('close', () => {
      this.#hasEnded = true;
    });
    this.#editor.on('SIGINT', () => {
      process.stdout.write('\n');
      process.exit(EXIT.interrupted);
    });
    return this.#editor[Symbol.asyncIterator]();
  }
}

/** Not readline, which would hold a line of any length in memory. */
async function* pipedLines(): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let line = '';
  for await (const chunk of process.stdin as AsyncIterable<Uint8Array>) {
    const pieces = decoder.decode(chunk, { stream: true }).split('\n');
    for (const [index, piece] of pieces.entries()) {
      line += piece.slice(0, LONGEST_LINE + 1 - line.length);
      if (index === pieces.length - 1) break;
      yield line.replace(/\r$/, '');
      line = '';
    }
  }
  if (line !== '') yield line;
}

/** A completer over a fixed list. */
export function completing(choices: readonly string[]): Completer {
  return (typed) => choices.filter((choice) => choice.toLowerCase().startsWith(typed.toLowerCase()));
}
