// Every line of a game with a move limit. A line is a legal move for each turn within the limit, or up to the game's
// end if that comes first, and is then played out with skips.
import { COLUMNS, LANES } from '../board.ts';
import { type Move, SKIP } from '../moves.ts';
import { PLANT_RULES } from '../plants.ts';
import { affordablePlants, legalMoves } from '../play.ts';
import { copyState, isOver, keyOf, movesLeft, type State } from '../state.ts';
import { step } from '../turn.ts';
import { Budget, type Limits } from './budget.ts';
import { winningLastMoves } from './last-move.ts';
import { replay } from './line.ts';
import { givesSun } from './roles.ts';
import { lastColumnsInPlay, lastUsefulColumn, shortcutsFor } from './shortcuts.ts';

export interface Census {
  readonly lines: number;
  readonly wins: number;
}

const DEFAULT_SECONDS = 10;
/** Lines are followed by recursion. A game with more moves than this has too many to count in any case. */
const LONGEST_LINE = 1_000;
const MOST_KEYS = 300_000;

/** How many lines a position has, and how many of them win. Undefined if that takes longer than its limits. */
export function census(state: State, limits: Limits = {}): Census | undefined {
  return surveyLines(state, limits)?.census;
}

export interface Survey {
  readonly census: Census;
  /** One of the winning lines, if there is any. */
  readonly win: readonly Move[] | undefined;
}

export function surveyLines(state: State, limits: Limits): Survey | undefined {
  if (movesLeft(state) === undefined) throw new RangeError('Only a level with a move limit has a census.');
  const budget = new Budget(limits, DEFAULT_SECONDS);
  const lines = countLines(state, budget);
  let wins = 0;
  let win: Move[] | undefined;
  for (win of winningLines(state, budget)) wins++;
  return budget.isSpent ? undefined : { census: { lines, wins }, win };
}

/** Too few, once the budget is spent. */
export function countLines(state: State, budget: Budget, depth = 0): number {
  if (isOver(state) || movesLeft(state) === 0) return 1;
  if (movesLeft(state) === 1) return countMoves(state);
  if (depth > LONGEST_LINE) budget.giveUp();
  let lines = 0;
  for (const move of legalMoves(state)) {
    if (budget.isSpent) break;
    lines += countLines(after(state, move, budget), budget, depth + 1);
  }
  return lines;
}

/** The length of `legalMoves`, without making them: skip, each plant on each free tile, and digging up each other. */
function countMoves(state: State): number {
  let taken = 0;
  for (const { plants } of state.lanes) for (const plant of plants) if (plant) taken++;
  return 1 + affordablePlants(state).length * (LANES * COLUMNS - taken) + taken;
}

/** One by one, so that a caller who has seen enough can stop. Some are missing once the budget is spent. */
export function winningLines(start: State, budget: Budget): Generator<Move[]> {
  const winless = new Set<string>();

  function* extend(line: Move[], state: State): Generator<Move[]> {
    if (isOver(state) || movesLeft(state) === 0) {
      if (replay(state, [], budget)) yield line;
      return;
    }
    if (line.length > LONGEST_LINE) budget.giveUp();
    // Moves in another order often lead to the same position.
    const key = `${state.sun} ${keyOf(state)}`;
    if (budget.isSpent || winless.has(key)) return;
    let hasWon = false;
    for (const win of movesLeft(state) === 1 ? finish(line, state) : branch(line, state)) {
      hasWon = true;
      yield win;
    }
    if (!hasWon && winless.size < MOST_KEYS) winless.add(key);
  }

  function* finish(line: Move[], state: State): Generator<Move[]> {
    for (const move of winningLastMoves(state, budget)) yield [...line, move];
  }

  function* branch(line: Move[], state: State): Generator<Move[]> {
    let canWait = false;
    for (const win of extend([...line, SKIP], after(state, SKIP, budget))) {
      canWait = true;
      yield win;
    }
    // A plant that no zombie will ever meet is a skip that costs sun, so it wins only where a skip does.
    const isWasted = wasteIn(state);
    for (const move of legalMoves(state)) {
      if (move.kind === 'skip' || (!canWait && isWasted(move))) continue;
      yield* extend([...line, move], after(state, move, budget));
    }
  }

  return extend([], start);
}

function wasteIn(state: State): (move: Move) => boolean {
  const lastColumns = lastColumnsInPlay(state, shortcutsFor(state));
  return (move) =>
    move.kind === 'place' &&
    !givesSun(move.plant) &&
    move.x > lastUsefulColumn(PLANT_RULES[move.plant], move.y, lastColumns);
}

function after(state: State, move: Move, budget: Budget): State {
  const next = copyState(state);
  step(next, move);
  budget.spend(next);
  return next;
}
