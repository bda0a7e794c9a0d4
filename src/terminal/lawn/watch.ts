import type { DealtLevel } from '../../lawn/level/level.ts';
import { formatMove, type Move } from '../../lawn/moves.ts';
import { play } from '../../lawn/play.ts';
import { startOf } from '../../lawn/state.ts';
import { ask } from '../questions.ts';
import type { Terminal } from '../terminal.ts';
import { positionText } from './screen.ts';

/** Shows a game turn by turn: at a person's pace, or all at once into a pipe. */
export async function watch(terminal: Terminal, level: DealtLevel, moves: readonly Move[]): Promise<void> {
  const { words, paint } = terminal;
  let state = startOf(level);
  terminal.print(['', ...positionText(terminal, state)]);
  for (const [index, move] of moves.entries()) {
    if (terminal.isInteractive && (await ask(terminal, words.garden.askNextTurn, (answer) => answer !== ''))) return;
    const played = terminal.unwrap(play(state, move));
    state = played.state;
    const heading = paint.cyan(words.garden.watching(index + 1, moves.length, formatMove(move)));
    terminal.print(['', heading, ...positionText(terminal, state, played.events)]);
  }
  terminal.print(paint.cyan(words.garden.watched[state.status]));
}
