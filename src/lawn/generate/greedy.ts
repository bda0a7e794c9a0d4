// Players who see one move ahead. Expert levels are measured against them, so their play must never change.
import { MOST_TURNS } from '../level/level.ts';
import { type Move, SKIP } from '../moves.ts';
import { legalMoves } from '../play.ts';
import { copyState, isOver, type State } from '../state.ts';
import { step } from '../turn.ts';
import { type AutoPlayer, hostileHealth } from './auto-play.ts';

/** Of two moves that last equally long, prefers the one whose end it gives the higher figure. */
export type TieBreak = (end: State) => number;

/** Most moves tie, so much hangs on this. Past it, the first move wins, and `skip` is the first of all. */
export const TIE_BREAKS = {
  idle: () => 0,
  fierce: (end) => -hostileHealth(end),
  /** A point of health is worth ten sun to it. */
  thrifty: (end) => end.sun - 10 * hostileHealth(end),
} satisfies Record<string, TieBreak>;

/** Takes the move after which skipping lasts longest. A win outlasts any loss, and the sooner the better. */
export function greedyPlayer(tieBreak: TieBreak): AutoPlayer {
  return (state) => {
    let best = { move: SKIP, lasts: 0, liking: 0 };
    for (const move of legalMoves(state)) {
      const end = endAfter(move, state);
      const lasts = end.status === 'won' ? 2 * MOST_TURNS - end.turn : end.turn;
      if (lasts < best.lasts) continue;
      const liking = tieBreak(end);
      if (lasts > best.lasts || liking > best.liking) best = { move, lasts, liking };
    }
    return best.move;
  };
}

/** The strongest comes first. */
export const GREEDY_PLAYERS = [TIE_BREAKS.thrifty, TIE_BREAKS.fierce, TIE_BREAKS.idle].map(greedyPlayer);

function endAfter(move: Move, state: State): State {
  const future = copyState(state);
  step(future, move);
  while (!isOver(future) && future.turn < MOST_TURNS) step(future, SKIP);
  return future;
}
