// Reads the lines that are typed in any match: against the computer, at one keyboard, or in a duel.

import { suggestWord } from '../../core/words.ts';
import { spellingsOf } from '../../i18n/typed.ts';
import { GESTURES_OF, type Gesture, type Mode } from '../../rps/gestures.ts';
import { parseGesture } from '../../rps/parse-gesture.ts';
import { Failure } from '../failure.ts';
import { type Completer, completing } from '../input.ts';
import { confirm } from '../questions.ts';
import type { Terminal } from '../terminal.ts';

export function gestureIn({ words }: Terminal, line: string, mode: Mode): ReturnType<typeof parseGesture> {
  return parseGesture(line, mode, words.rps.gestures, spellingsOf);
}

export function completeThrow({ words }: Terminal, mode: Mode, commands: readonly string[]): Completer {
  return completing([...GESTURES_OF[mode].map((gesture) => words.rps.gestures[gesture].toLowerCase()), ...commands]);
}

/** Anything else is a Failure, which suggests one of the commands if the line is nothing like a gesture. */
export function readGesture(terminal: Terminal, line: string, mode: Mode, commands: readonly string[]): Gesture {
  const gesture = gestureIn(terminal, line, mode);
  if (gesture.ok) return gesture.value;
  const { error } = gesture;
  const nearest = error.code === 'ambiguous-gesture' || error.nearest ? undefined : suggestWord(line, commands);
  const { message } = terminal.failure(error);
  throw new Failure(error, nearest ? message + terminal.words.shell.didYouMean(nearest) : message);
}

export async function wantsRematch(terminal: Terminal): Promise<boolean> {
  if (terminal.isInteractive) terminal.print('');
  return terminal.isInteractive && confirm(terminal, terminal.words.shell.askPlayAgain, true);
}
