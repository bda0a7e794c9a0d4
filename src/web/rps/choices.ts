// What the setup screen last showed, which outlasts a reload. The mode is in the store, where the terminal has it too.

import { computed } from '@preact/signals';
import type { MatchSetup } from '../../app/stored-match.ts';
import { DEFAULT_BEST_OF, isBestOf } from '../../rps/match.ts';
import { OPPONENT_NAMES } from '../../rps/opponents/opponent.ts';
import { remembered, rememberedChoice } from '../shell/settings.ts';

export const LENGTHS = ['1', '3', '5', '9', '21', 'other', 'free'] as const;
export const USUAL_LENGTH = lengthOf(String(DEFAULT_BEST_OF));
const SUGGESTED_OTHER = '51';

export const opponent = rememberedChoice('opponent', OPPONENT_NAMES, 'random');
export const length = remembered('length', (kept) => lengthOf(kept ?? USUAL_LENGTH));
export const otherLength = remembered('otherLength', (kept) => kept ?? SUGGESTED_OTHER);

/** Null for free play, and NaN if what is typed is no number. */
export const bestOf = computed(() => {
  if (length.value === 'free') return null;
  return Number(length.value === 'other' ? /^\s*\d+\s*$/.exec(otherLength.value)?.[0] : length.value);
});

export const isLengthBad = computed(() => bestOf.value !== null && !isBestOf(bestOf.value));

function lengthOf(text: string): (typeof LENGTHS)[number] {
  return LENGTHS.find((known) => known === text) ?? 'other';
}

/** Makes a match that has been opened the one to offer next. */
export function offerAgain(setup: MatchSetup): void {
  const asText = String(setup.bestOf ?? 'free');
  opponent.value = setup.opponent;
  length.value = lengthOf(asText);
  if (length.value === 'other') otherLength.value = asText;
}
