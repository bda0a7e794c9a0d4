import type { Interface } from 'node:readline';
import { EXIT } from './failure.ts';
import type { Stdio } from './stdio.ts';

/** A line may come out one character longer than this, and no more: the rest of it is dropped unread. */
export const LONGEST_LINE = 10_000;

/** Gives the whole lines that could follow from what has been typed. */
export type Completer = (typed: string) => readonly string[];

/** Standard input, a line at a time. It is opened when first read, and one reader serves every prompt in turn. */
export class Input {
  readonly #stdio: Stdio;
  readonly #isEditable: boolean;
  #lines: AsyncIterator<string> | undefined;
  #editor: Interface | undefined;
  #completer: Completer | undefined;
  #hasEnded = false;
  #isPrompting = false;
  #isHidden = false;

  constructor(stdio: Stdio, isEditable: boolean) {
    this.#stdio = stdio;
    this.#isEditable = isEditable;
  }

  /** Undefined once input has ended. The prompt is shown only where lines are edited. */
  async read(prompt: string, completer?: Completer): Promise<string | undefined> {
    this.#completer = completer;
    this.#lines ??= this.#isEditable ? await this.#openEditor() : pipedLines(this.#stdio.stdin);
    if (!this.#hasEnded) {
      this.#editor?.setPrompt(prompt);
      this.#showPrompt(false);
    }
    this.#isPrompting = this.#editor !== undefined && !this.#hasEnded;
    const { done, value } = await this.#lines.next();
    this.#isPrompting = false;
    if (this.#isHidden && this.#isEditable && !done) this.#stdio.stdout.write('\n');
    return done ? undefined : value;
  }

  /** Shows nothing that is typed at a keyboard during the work, even ahead of a prompt, and keeps no history of it. */
  async withoutEcho<T>(work: () => Promise<T>): Promise<T> {
    if (!this.#stdio.stdin.isTTY || this.#hasEnded) return work();
    this.#dropEditor();
    this.#isHidden = true;
    this.#lines = await this.#openEditor();
    try {
      return await work();
    } finally {
      this.#dropEditor();
      this.#isHidden = false;
    }
  }

  /** Prints lines that come unasked, above the prompt and whatever has been typed at it. */
  interject(lines: readonly string[]): void {
    if (lines.length === 0) return;
    const text = `${lines.join('\n')}\n`;
    const editor = this.#isPrompting ? this.#editor : undefined;
    if (!editor) return void this.#stdio.stdout.write(text);
    // The editor redraws from as many rows above the cursor as its line had filled.
    const { rows } = editor.getCursorPos();
    const start = this.#isDumb ? '\n' : `${'\x1b[A'.repeat(rows)}\r\x1b[J`;
    this.#stdio.stdout.write(start + text + '\n'.repeat(rows));
    editor.prompt(true);
  }

  /** Redraws the prompt, if that is the one being shown. */
  changePrompt(shown: string, prompt: string): void {
    if (!this.#isPrompting || this.#isDumb || this.#editor?.getPrompt() !== shown) return;
    this.#editor.setPrompt(prompt);
    this.#editor.prompt(true);
  }

  get #isDumb(): boolean {
    return this.#stdio.env.TERM === 'dumb';
  }

  /** Lets the program end although input hasn't. */
  close(): void {
    if (this.#editor) this.#editor.close();
    else void this.#lines?.return?.();
  }

  async #openEditor(): Promise<AsyncIterator<string>> {
    const { createInterface } = await import('node:readline');
    this.#editor = createInterface({
      input: this.#stdio.stdin,
      output: this.#isHidden ? undefined : this.#stdio.stdout,
      terminal: true,
      historySize: this.#isHidden ? 0 : 500,
      removeHistoryDuplicates: true,
      completer: (typed: string) => [this.#completer?.(typed) ?? [], typed],
    });
    this.#editor.on('close', () => {
      this.#hasEnded = true;
    });
    this.#editor.on('SIGINT', () => {
      this.#stdio.stdout.write('\n');
      process.exit(EXIT.interrupted);
    });
    // Windows can't suspend a program, and there Node tells of no Ctrl-Z.
    this.#editor.on('SIGTSTP', () => this.#suspend());
    return this.#editor[Symbol.asyncIterator]();
  }

  /** Does what the terminal does when it reads Ctrl-Z itself. readline would leave `npm start` running, and stop reading. */
  #suspend(): void {
    const { stdin, stdout } = this.#stdio;
    stdout.write('\n');
    stdin.setRawMode?.(false);
    // To the whole job. It returns at `fg`, or at once if there is no shell to go back to.
    process.kill(0, 'SIGTSTP');
    stdin.setRawMode?.(true);
    this.#showPrompt(true);
  }

  #showPrompt(keepsCursor: boolean): void {
    if (this.#isHidden && this.#isEditable) this.#stdio.stdout.write(this.#editor?.getPrompt() ?? '');
    this.#editor?.prompt(keepsCursor);
  }

  /** The next read opens another. */
  #dropEditor(): void {
    const hasEnded = this.#hasEnded;
    this.#editor?.close();
    this.#hasEnded = hasEnded;
    if (hasEnded) return;
    this.#editor = undefined;
    this.#lines = undefined;
  }
}

/** Cuts a stream's text into lines. Not readline, which would hold a line of any length in memory. */
export class LineCutter {
  #line = '';

  /** The lines that this text completes. */
  add(text: string): string[] {
    const lines: string[] = [];
    for (let start = 0; ; ) {
      const end = text.indexOf('\n', start);
      this.#line += text.slice(start, end < 0 ? undefined : end).slice(0, LONGEST_LINE + 1 - this.#line.length);
      if (end < 0) return lines;
      lines.push(this.#line.endsWith('\r') ? this.#line.slice(0, -1) : this.#line);
      this.#line = '';
      start = end + 1;
    }
  }

  /** The last line, if the stream ended without ending it. */
  end(): string[] {
    return this.#line === '' ? [] : [this.#line];
  }
}

async function* pipedLines(stdin: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const cutter = new LineCutter();
  const decoder = new TextDecoder();
  for await (const chunk of stdin) {
    yield* cutter.add(decoder.decode(chunk, { stream: true }));
  }
  yield* cutter.end();
}

/** A completer over a fixed list. */
export function completing(choices: readonly string[]): Completer {
  return (typed) => choices.filter((choice) => choice.toLowerCase().startsWith(typed.toLowerCase()));
}
