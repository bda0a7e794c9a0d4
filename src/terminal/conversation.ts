import { Failure } from './failure.ts';
import { type Completer, LONGEST_LINE } from './input.ts';
import { InputEnded } from './questions.ts';
import type { Terminal } from './terminal.ts';

/** The answer to one line. */
export interface Reply {
  /** Made only when text is wanted. */
  text(): readonly string[];
  /** Fields of the JSON line, beside `ok` and `state`. */
  readonly json?: Readonly<Record<string, unknown>>;
  readonly isLast?: boolean;
}

/** A game as an exchange of lines. */
export interface Dialogue {
  readonly prompt: string;
  readonly completer: Completer;
  /** The `state` of the JSON lines. */
  state(): unknown;
  opening(): Reply;
  /** Refuses a line by throwing a Failure. */
  answer(line: string): Reply | Promise<Reply>;
  kept(): Promise<void>;
}

/** One reply at the start and one for each line, each shown only once what it tells of has been kept. */
export async function converse(terminal: Terminal, dialogue: Dialogue): Promise<void> {
  const show = (reply: Reply): void => {
    if (terminal.isJson) terminal.printJson({ ok: true, state: dialogue.state(), events: [], ...reply.json });
    else terminal.print(reply.text());
  };

  const opening = dialogue.opening();
  show(opening);
  // A new game is first stored here, so that the screen doesn't wait for the database to open.
  await dialogue.kept();
  if (opening.isLast) return;
  for (;;) {
    await terminal.flushed();
    const line = await terminal.input.read(terminal.paint.bold(dialogue.prompt), dialogue.completer);
    if (line === undefined) throw new InputEnded();
    try {
      if (line.length > LONGEST_LINE)
        throw new Failure({ code: 'too-long' }, terminal.words.shell.lineTooLong(LONGEST_LINE));
      const reply = await dialogue.answer(line);
      await dialogue.kept();
      show(reply);
      if (reply.isLast) return;
    } catch (error) {
      const failure = terminal.asFailure(error);
      if (terminal.isJson) terminal.printJson({ ok: false, error: failure });
      else
        terminal.print(
          failure.message.split('\n').flatMap((message) => terminal.wrap(message).map(terminal.paint.red)),
        );
    }
  }
}

/** A line's first word, in lower case, and the rest of it as typed. */
export function splitLine(line: string): [word: string, rest: string] {
  const [word = ''] = line.trim().split(/\s/, 1);
  return [word.toLowerCase(), line.trim().slice(word.length).trim()];
}

export function badArguments(message: string): Failure {
  return new Failure({ code: 'bad-arguments' }, message);
}
