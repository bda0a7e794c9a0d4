import type { Credit } from '../../lawn/credit.ts';
import type { DealtLevel } from '../../lawn/level/level.ts';
import type { Move } from '../../lawn/moves.ts';
import { play } from '../../lawn/play.ts';
import { startOf } from '../../lawn/state.ts';
import { ask } from '../questions.ts';
import type { Terminal } from '../terminal.ts';
import { asTyped } from './lines.ts';
import { positionText } from './position.ts';

/** Shows a game turn by turn: at a person's pace, or all at once into a pipe. */
export async function watch(
  terminal: Terminal,
  level: DealtLevel,
  moves: readonly Move[],
  credit?: Credit,
): Promise<void> {
  const { words, paint, wrap } = terminal;
  let state = startOf(level);
  const outlook = credit ? wrap(words.challenges.playedBy(credit)).map(paint.cyan) : [];
  terminal.print(positionText(terminal, state, { outlook }));
  for (const [index, move] of moves.entries()) {
    if (terminal.isInteractive && (await ask(terminal, words.garden.askNextTurn, (answer) => answer !== ''))) return;
    const played = terminal.unwrap(play(state, move));
    state = played.state;
    const typed = asTyped(move, words.lawn.plants);
    const heading = paint.cyan(words.garden.watching(index + 1, moves.length, typed));
    terminal.print(positionText(terminal, state, { heading: [heading], events: played.events }));
  }
  terminal.print(paint.cyan(words.garden.watched[state.status]));
}
