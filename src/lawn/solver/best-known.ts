import type { DealtLevel } from '../level/level.ts';
import type { Move } from '../moves.ts';
import { startOf } from '../state.ts';
import { Budget } from './budget.ts';
import { replay, type Win } from './line.ts';
import { Search } from './search.ts';
import { shippedLine } from './shipped.ts';

export type WinFigures = Pick<Win, 'turns' | 'mowersUsed'>;

/** It is work that ends the search, so that every player is given the same figure. The seconds are for a huge level. */
const MOST = { findingWork: 300_000, improvingWork: 400_000, improvingWorkATurn: 15_000, seconds: 2 };

/** The win that ships with a level, or the best that a short search finds. Failing both, it improves `played`. */
export function bestKnownWin(level: DealtLevel, played: readonly Move[]): WinFigures | undefined {
  const shipped = shippedLine(level);
  const win = shipped ? replay(startOf(level), shipped) : searchBriefly(level, played);
  return win && { turns: win.turns, mowersUsed: win.mowersUsed };
}

function searchBriefly(level: DealtLevel, played: readonly Move[]): Win | undefined {
  const search = new Search(startOf(level), 'best known', new Budget({}, MOST.seconds));
  if (!search.findWin({ mostWork: MOST.findingWork })) search.suggest(played);
  search.improve(Math.min(MOST.improvingWork, MOST.improvingWorkATurn * (search.win?.turns ?? 0)));
  return search.win;
}
