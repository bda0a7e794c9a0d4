import { plainWord } from '../core/words.ts';
import { meant } from '../i18n/typed.ts';
import { Failure } from './failure.ts';
import { type Completer, completing } from './input.ts';
import type { Terminal } from './terminal.ts';

/** Input ended at a question. The program ends with it, cleanly. */
export class InputEnded extends Error {}

/** The person answered `q` to a choice. The menu takes them back; anywhere else it is as if input had ended. */
export class Declined extends InputEnded {}

export function declineIfQuit(answer: string): void {
  if (meant(answer, ['quit'])) throw new Declined();
}

/** Asks until `read` accepts the answer. It refuses one by throwing a Failure, whose message is shown. */
export async function ask<T>(
  terminal: Terminal,
  question: string,
  read: (answer: string) => T | Promise<T>,
  completer?: Completer,
): Promise<T> {
  for (;;) {
    if (!terminal.isInteractive) terminal.warn(question);
    const answer = await terminal.input.read(`${terminal.paint.bold(question)} `, completer);
    if (answer === undefined) throw new InputEnded();
    try {
      return await read(answer.trim());
    } catch (error) {
      const { message } = terminal.asFailure(error);
      if (terminal.isInteractive) terminal.print(terminal.wrap(message).map(terminal.paint.red));
      else terminal.warn(message);
    }
  }
}

export function badAnswer(message: string): Failure {
  return new Failure({ code: 'bad-answer' }, message);
}

/** Yes or no, in any language. */
export function readYesOrNo(answer: string): boolean | undefined {
  const meaning = meant(plainWord(answer).replace(/[.!]+$/, ''), ['yes', 'no', 'quit']);
  return meaning && meaning === 'yes';
}

export function confirm(terminal: Terminal, question: string, byDefault: boolean): Promise<boolean> {
  const { shell } = terminal.words;
  return ask(terminal, `${question} ${shell.yesOrNo(byDefault)}`, (answer) => {
    const decision = answer === '' ? byDefault : readYesOrNo(answer);
    if (decision === undefined) throw badAnswer(shell.answerYesOrNo);
    return decision;
  });
}

export interface Option<T> {
  readonly value: T;
  /** What may be typed for it, whole or abbreviated, beside its number. */
  readonly names: readonly string[];
}

/** Asks for one of the options, which the caller has shown numbered from 1. Enter takes `byDefault`. */
export function choose<T>(
  terminal: Terminal,
  question: string,
  options: readonly Option<T>[],
  byDefault = 0,
): Promise<T> {
  const read = (answer: string): T => {
    declineIfQuit(answer);
    const word = plainWord(answer);
    const option =
      (/^\d*$/.test(answer) ? options[answer === '' ? byDefault : Number(answer) - 1] : undefined) ??
      options.find(({ names }) => names.some((name) => plainWord(name) === word)) ??
      options.find(({ names }) => word !== '' && names.some((name) => plainWord(name).startsWith(word)));
    if (!option) throw badAnswer(terminal.words.shell.chooseNumber(options.length));
    return option.value;
  };
  return ask(
    terminal,
    `${question} [${byDefault + 1}]`,
    read,
    completing(options.flatMap(({ names }) => names[0] ?? [])),
  );
}
