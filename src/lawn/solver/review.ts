import type { DealtLevel } from '../level/level.ts';
import { type Move, sharedLength } from '../moves.ts';
import { startOf } from '../state.ts';
import { Budget, type Limits } from './budget.ts';
import { positionAfter } from './line.ts';
import { Search } from './search.ts';
import { shippedLine, suggestRestOf } from './shipped.ts';

export interface Review {
  /** Turns played in the last position from which a win was found. */
  readonly turn: number;
  /** The win from there. */
  readonly line: Move[];
}

export interface ReviewOptions extends Limits {
  /** Called about ten times a second. `fraction` runs from 0 to 1; `turn` is the answer so far. */
  readonly onProgress?: (progress: { readonly fraction: number; readonly turn?: number }) => void;
}

const REVIEW_SECONDS = 4;
/** The last of the budget goes to making the line a good one. */
const SEARCH_SHARE = 0.9;
const FIRST_PROBE_WORK = 20_000;

/**
 * Where a game went wrong. Every position before a winnable one is winnable too, so it bisects; a search can miss a
 * win, so it then bisects what is left again, with twice the work, until a proof or the budget ends it.
 */
export function reviewGame(
  level: DealtLevel,
  played: readonly Move[],
  options: ReviewOptions = {},
): Review | undefined {
  const start = startOf(level);
  let found: { turn: number; search: Search } | undefined;
  const budget: Budget = new Budget(options, REVIEW_SECONDS, () =>
    options.onProgress?.({ fraction: budget.fraction, ...(found && { turn: found.turn }) }),
  );
  /** A win from the start of the game. */
  let known = shippedLine(level);
  let lostFrom = played.length + (positionAfter(start, played).status === 'playing' ? 1 : 0);
  const isOpen = (before: number): boolean => (found?.turn ?? -1) + 1 < before && budget.fraction < SEARCH_SHARE;

  const probe = (turn: number, work: number): boolean => {
    const before = played.slice(0, turn);
    const search = new Search(positionAfter(start, before), `review ${work}`, budget);
    if (known) suggestRestOf(search, known, before);
    search.suggest(played.slice(turn));
    const win = search.findWin({ mostWork: work });
    if (search.isLost) lostFrom = turn;
    if (!win) return false;
    found = { turn, search };
    known = [...before, ...win.line];
    return true;
  };

  if (known) probe(Math.min(sharedLength(played, known), Math.max(0, lostFrom - 1)), 0);
  for (let work = FIRST_PROBE_WORK; isOpen(lostFrom); work *= 2) {
    for (let missedAt = lostFrom; isOpen(missedAt); ) {
      // Wins are most often missed just after the last one found, so the probe leans that way.
      const from = (found?.turn ?? -1) + 1;
      const turn = from + Math.floor((missedAt - from) / 3);
      if (!probe(turn, work)) missedAt = turn;
    }
  }
  found?.search.improve();
  return found?.search.win && { turn: found.turn, line: found.search.win.line };
}
