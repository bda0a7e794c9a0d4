import type { Mode } from '../../rps/gestures.ts';
import { type Reading, readHabits } from '../../rps/habits.ts';
import { parseThrows, type Rivalry } from './duels.ts';

/** Each side's habits against the other. One duel is seldom long enough to show any. */
export function habitsIn({ throws }: Rivalry, mode: Mode): { readonly yours: Reading; readonly theirs: Reading } {
  const duels = throws.map(parseThrows);
  const yours = duels.map((rounds) => rounds.map(([player, computer]) => ({ player, computer })));
  const theirs = duels.map((rounds) => rounds.map(([computer, player]) => ({ player, computer })));
  return { yours: readHabits(yours, mode), theirs: readHabits(theirs, mode) };
}
