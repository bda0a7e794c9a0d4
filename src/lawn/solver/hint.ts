import { generatedSolution } from '../generate/generate.ts';
import type { DealtLevel } from '../level/level.ts';
import { type Move, sharedLength } from '../moves.ts';
import { startOf } from '../state.ts';
import { Budget, type Limits } from './budget.ts';
import { positionAfter } from './line.ts';
import { Search } from './search.ts';
import { shippedLine, suggestRestOf } from './shipped.ts';

export { explainHint } from './reason.ts';

const HINT_SECONDS = 0.7;
/** Enough to make the line a sensible one, without keeping the player waiting. */
const IMPROVING_WORK = 200_000;

/** A line that wins from where these moves have led, if one is found within a second. */
export function findWinningLine(level: DealtLevel, played: readonly Move[], limits: Limits = {}): Move[] | undefined {
  const budget = new Budget(limits, HINT_SECONDS);
  const state = positionAfter(startOf(level), played);
  if (state.status !== 'playing') return undefined;

  const search = new Search(state, 'hint', budget);
  const shipped = shippedLine(level);
  if (shipped) {
    suggestRestOf(search, shipped, played);
    if (search.win && sharedLength(played, shipped) === played.length) return search.win.line;
  }
  search.findWin();
  search.improve(IMPROVING_WORK);
  // A level that was promised as proven must have a first hint, even where the search was unlucky.
  if (!search.win && played.length === 0) search.suggest(generatedSolution(level.name) ?? []);
  return search.win?.line;
}
