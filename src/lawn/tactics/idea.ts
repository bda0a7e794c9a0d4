// Two lines are one idea if they make the same moves in the same lanes, and differ at most in columns and order.
import type { Move } from '../moves.ts';
import { legalMoves } from '../play.ts';
import { replay } from '../solver/line.ts';
import { copyState, isOver, type State } from '../state.ts';
import { step } from '../turn.ts';

export function ideaOf(line: readonly Move[]): string {
  return line.map(gistOf).sort().join();
}

function gistOf(move: Move): string {
  if (move.kind === 'skip') return 'skip';
  return `${move.kind === 'place' ? move.plant : 'remove'} ${move.y}`;
}

/** A winning line that is the same idea as this one, if there is any. */
export function winLike(line: readonly Move[], state: State): Move[] | undefined {
  if (line.length === 0) return replay(state, []) && [];
  if (isOver(state)) return undefined;
  const gists = line.map(gistOf);
  for (const move of legalMoves(state)) {
    const index = gists.indexOf(gistOf(move));
    if (index < 0) continue;
    const next = copyState(state);
    step(next, move);
    const rest = winLike(line.toSpliced(index, 1), next);
    if (rest) return [move, ...rest];
  }
  return undefined;
}
