// Once a level's moves are used up there is nothing to decide, so the front ends play on by themselves.
import { isOver, movesLeft, type State } from '../lawn/state.ts';
import type { LawnSession, Moved } from './lawn-session.ts';

/** `wait` then skips to the end. */
export function isOutOfMoves(state: State): boolean {
  return !isOver(state) && movesLeft(state) === 0;
}

/** Goes back to where the player last had a choice. */
export function undoMove(session: LawnSession): Moved {
  let undone = session.undo();
  while (undone.ok && isOutOfMoves(session.state)) undone = session.undo();
  return undone;
}
