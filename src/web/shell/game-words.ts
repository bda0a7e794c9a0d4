import type { AnyProblem } from '../../app/problems.ts';
import { say } from '../../i18n/format.ts';
import { GAME_WORDS } from '../../i18n/games.ts';
import { translated } from './words.ts';

/** The words that the page shares with the terminal. */
export const gameWords = translated(GAME_WORDS);

export function describeProblem(problem: AnyProblem): string {
  return say(gameWords.value.problems, problem);
}
