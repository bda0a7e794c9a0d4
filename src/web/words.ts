// The words of the games, and of the screens around them.
import { computed } from '@preact/signals';
import { playerNameOf } from '../app/players.ts';
import type { AnyProblem } from '../app/problems.ts';
import { shownName } from '../core/names.ts';
import type { Player } from '../core/schemas.ts';
import type { page } from '../i18n/en/page.ts';
import { say } from '../i18n/format.ts';
import { catalogue } from './shell/words.ts';

const words = catalogue(import.meta.glob<typeof page>('../i18n/*/page.ts', { import: 'page' }));
export const gameWords = computed(() => words.value.games);
export const attemptWords = computed(() => words.value.attempts);
export const boardWords = computed(() => words.value.leaderboard);
export const challengeWords = computed(() => words.value.challenges);
export const dataWords = computed(() => words.value.data);
export const duelWords = computed(() => words.value.rps);
export const habitWords = computed(() => words.value.habits);
export const lawnWords = computed(() => words.value.lawn);
export const lobbyWords = computed(() => words.value.lobby);
export const rpsWords = computed(() => words.value.games.rps);
export const sharingWords = computed(() => words.value.sharing);
export const solverWords = computed(() => words.value.solver);
export const tacticWords = computed(() => words.value.tactics);
export const titleWords = computed(() => words.value.games.titles);
export const twoWords = computed(() => words.value.twoPlayers);

export function describeProblem(problem: AnyProblem): string {
  return say(gameWords.value.problems, problem);
}

/** With `others`, as it is told from theirs. */
export function nameOf(player: Player, others?: readonly string[]): string {
  return shownName(playerNameOf(player), gameWords.value.guest, others);
}
