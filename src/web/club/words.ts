import { computed } from '@preact/signals';
import type { ClubProblem } from '../../app/club/problems.ts';
import type { clubhouse } from '../../i18n/en/clubhouse.ts';
import { say } from '../../i18n/format.ts';
import { catalogue } from '../shell/words.ts';

const words = catalogue(import.meta.glob<typeof clubhouse>('../../i18n/*/clubhouse.ts', { import: 'clubhouse' }));
export const clubWords = computed(() => words.value.club);
export const clubDuelWords = computed(() => words.value.duels);
export const clubTerms = computed(() => words.value.terms);
export const faultWords = computed(() => words.value.faults);
export const rungWords = computed(() => words.value.rungs);

export function describeClubProblem(problem: ClubProblem): string {
  return say(words.value.problems, problem);
}
