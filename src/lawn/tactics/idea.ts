// Two lines are one idea if they make the same moves in the same lanes, and differ at most in columns and order.
import type { Move } from '../moves.ts';
import { legalMoves } from '../play.ts';
import { positionAfter, replay } from '../solver/line.ts';
import { copyState, isOver, type State } from '../state.ts';
import { step } from '../turn.ts';

export function ideaOf(line: readonly Move[]): string {
  return line.map(gistOf).sort().join();
}

function gistOf(move: Move): string {
  if (move.kind === 'skip') return 'skip';
  return `${move.kind === 'place' ? move.plant : 'remove'} ${move.y}`;
}

/** The moves that win after those played, if those are on the way to a win. Every win is the idea of `line`. */
export function restOfWin(start: State, line: readonly Move[], played: readonly Move[]): Move[] | undefined {
  const unplayed = [...line];
  if (!played.every((move) => takeLike(move, unplayed))) return undefined;
  return winLike(unplayed, positionAfter(start, played));
}

/** On the way to a win; the right plant and lane, in the wrong column or turn; or no part of the idea. */
export type Mark = 'right' | 'near' | 'wrong';

/** How close each move of an attempt came. An attempt that lost early is padded to the line's length. */
export function marksOf(start: State, line: readonly Move[], played: readonly Move[]): Mark[] {
  const unplayed = [...line];
  return line.map((_, index) => {
    const move = played[index];
    if (!move || !takeLike(move, unplayed)) return 'wrong';
    return restOfWin(start, line, played.slice(0, index + 1)) ? 'right' : 'near';
  });
}

function takeLike(move: Move, from: Move[]): boolean {
  const index = from.findIndex((other) => gistOf(other) === gistOf(move));
  if (index >= 0) from.splice(index, 1);
  return index >= 0;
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
