// A line is a list of moves, one for each turn.
import { MOST_TURNS } from '../level/level.ts';
import { formatMove, type Move, parseMove, SKIP } from '../moves.ts';
import { refusalOf } from '../play.ts';
import { copyState, mowersUsed, type State } from '../state.ts';
import { step } from '../turn.ts';
import type { Budget } from './budget.ts';
import { belongsAtTheBack } from './roles.ts';

/** A line that has been replayed to a win. Its figures are the line's own, not those of the turns before it. */
export interface Win {
  readonly line: Move[];
  readonly turns: number;
  readonly mowersUsed: number;
  /** The moves that aren't skips. */
  readonly actions: number;
}

/** The position after some moves, which must be legal. */
export function positionAfter(start: State, moves: readonly Move[]): State {
  const state = copyState(start);
  for (const move of moves) {
    const refusal = refusalOf(state, move);
    if (refusal) throw new RangeError(`"${formatMove(move)}" is refused in turn ${state.turn + 1}: ${refusal.code}.`);
    step(state, move);
  }
  return state;
}

/** Plays a line with every check that a player meets, then skips to the end. Gives the win, if it is one. */
export function replay(start: State, moves: readonly Move[], budget?: Budget): Win | undefined {
  const state = copyState(start);
  const line: Move[] = [];
  while (state.status === 'playing' && state.turn < MOST_TURNS) {
    const move = moves[line.length] ?? SKIP;
    if (refusalOf(state, move)) return undefined;
    step(state, move);
    budget?.spend(state);
    line.push(move);
  }
  if (state.status !== 'won') return undefined;
  const actions = line.filter((move) => move.kind !== 'skip').length;
  return { line, turns: line.length, mowersUsed: mowersUsed(state) - mowersUsed(start), actions };
}

/** Negative if the first is better: fewer mowers, then fewer turns, then fewer actions. */
export function compareWins(a: Omit<Win, 'line'>, b: Omit<Win, 'line'>): number {
  return a.mowersUsed - b.mowersUsed || a.turns - b.turns || a.actions - b.actions;
}

/** Turns into a skip every move that the win is no worse without. */
export function trim(start: State, win: Win, budget?: Budget): Win {
  let best = win;
  for (let index = best.turns - 1; index >= 0 && !budget?.isSpent; index--) {
    const move = best.line[index];
    if (!move || move.kind === 'skip') continue;
    const without = best.line.with(index, SKIP);
    // A plant that is dug up later can only go together with its digging.
    const digging = without.findIndex(
      (later, at) => at > index && later.kind === 'remove' && later.x === move.x && later.y === move.y,
    );
    const trimmed =
      replay(start, without, budget) ?? (digging < 0 ? undefined : replay(start, without.with(digging, SKIP), budget));
    if (trimmed && compareWins(trimmed, best) < 0) best = trimmed;
  }
  // A sunflower may have paid only for a move that has now gone.
  return best === win ? win : trim(start, best, budget);
}

/** Moves each sunflower and shooter as far back as the win allows, which is where a person would look for it. */
export function tidy(start: State, win: Win, budget?: Budget): Win {
  let best = win;
  for (let index = 0; index < best.turns; index++) {
    const move = best.line[index];
    if (move?.kind !== 'place' || !belongsAtTheBack(move.plant)) continue;
    for (let x = 0; x < move.x && !budget?.isSpent; x++) {
      const moved = replay(start, best.line.with(index, { ...move, x }), budget);
      if (!moved || compareWins(moved, best) > 0) continue;
      best = moved;
      break;
    }
  }
  return best;
}

/** Reads moves that `formatMove` wrote. */
export function parseLine(moves: readonly string[]): Move[] {
  return moves.map((text) => {
    const move = parseMove(text);
    if (!move.ok) throw new RangeError(`"${text}" is not a move.`, { cause: move.error });
    return move.value;
  });
}
