import { GESTURES_OF, type Gesture, type Mode } from '../../rps/gestures.ts';
import { type Reading, readHabits } from '../../rps/habits.ts';
import { parseThrows, type Rivalry } from './duels.ts';

/** Each side's habits against the other. One duel is seldom long enough to show any. */
export function habitsIn({ throws }: Rivalry, mode: Mode): { readonly yours: Reading; readonly theirs: Reading } {
  const duels = throws.map(parseThrows);
  const yours = duels.map((rounds) => rounds.map(([player, computer]) => ({ player, computer })));
  const theirs = duels.map((rounds) => rounds.map(([computer, player]) => ({ player, computer })));
  return { yours: readHabits(yours, mode), theirs: readHabits(theirs, mode) };
}

export interface TimesThrown {
  readonly gesture: Gesture;
  readonly yours: number;
  readonly theirs: number;
}

/** How often each side threw each gesture, which can be told of however few rounds. */
export function timesThrownIn({ throws }: Rivalry, mode: Mode): TimesThrown[] {
  const rounds = throws.flatMap(parseThrows);
  return GESTURES_OF[mode].map((gesture) => ({
    gesture,
    yours: rounds.filter(([own]) => own === gesture).length,
    theirs: rounds.filter(([, other]) => other === gesture).length,
  }));
}
