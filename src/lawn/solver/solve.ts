import { formatMove } from '../moves.ts';
import type { State } from '../state.ts';
import { Budget, type Limits } from './budget.ts';
import { parseLine, type Win } from './line.ts';
import { Search } from './search.ts';

export interface SolveOptions extends Limits {
  /** Another seed makes another search. */
  readonly seed?: string;
  readonly stopAtFirstWin?: boolean;
  /** Moves to set out from, such as an earlier solution to improve. */
  readonly startFrom?: readonly string[];
  /** For all but one of several searches that run side by side, since each would make the same proofs. */
  readonly skipProofs?: boolean;
  /** Called about ten times a second. */
  readonly onProgress?: (progress: SolveProgress) => void;
}

export interface SolveProgress {
  /** How much of the time or work is used up, from 0 to 1. */
  readonly fraction: number;
  readonly work: number;
  /** The best win so far. */
  readonly best?: Winnable;
}

export interface Winnable {
  readonly verdict: 'winnable';
  /** One for each turn, from the position given to the win. */
  readonly moves: string[];
  readonly turns: number;
  /** By these moves. */
  readonly mowersUsed: number;
}

/** `unwinnable` is proven; `unknown` means that no win was found. */
export type Solution = Winnable | { readonly verdict: 'unwinnable' } | { readonly verdict: 'unknown' };

const DEFAULT_SECONDS = 10;

/** Finds a win from a position, then improves it: fewest mowers, then fewest turns, with no needless move. */
export function solve(state: State, options: SolveOptions = {}): Solution {
  const { seed = '', stopAtFirstWin, startFrom, skipProofs, onProgress } = options;
  const budget: Budget = new Budget(options, DEFAULT_SECONDS, () =>
    onProgress?.({ fraction: budget.fraction, work: budget.work, ...(search.win && { best: winnable(search.win) }) }),
  );
  const search = new Search(state, String(seed), budget);
  if (startFrom) search.suggest(parseLine(startFrom));
  search.findWin({ skipProofs });
  if (stopAtFirstWin) search.polish();
  else search.improve();
  return search.win ? winnable(search.win) : { verdict: search.isLost ? 'unwinnable' : 'unknown' };
}

function winnable({ line, turns, mowersUsed }: Win): Winnable {
  return { verdict: 'winnable', moves: line.map(formatMove), turns, mowersUsed };
}
