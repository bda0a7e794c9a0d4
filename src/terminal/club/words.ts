import type { ClubProblem } from '../../app/club/problems.ts';
import type { Result } from '../../core/result.ts';
import { printable, say } from '../../i18n/format.ts';
import { type ClubWords, clubWordsIn } from '../../i18n/terminal-club.ts';
import { Failure } from '../failure.ts';
import type { Terminal } from '../terminal.ts';

export type MemberWords = ClubWords['members'];

export function clubWords({ words }: Terminal): MemberWords {
  return clubWordsIn(words).members;
}

export function causeOf({ words }: Terminal, problem: ClubProblem): string {
  return printable(say(clubWordsIn(words).problems, problem));
}

/** The cause, and the command that mends it where there is one. */
export function clubFailure(terminal: Terminal, problem: ClubProblem): Failure {
  const remedy = clubWords(terminal).remedies[problem.code];
  return new Failure(problem, [causeOf(terminal, problem), remedy ?? []].flat().join('\n'));
}

/** A club's answer. Its refusal is thrown as a Failure. */
export function granted<T>(terminal: Terminal, answer: Result<T, ClubProblem>): T {
  if (!answer.ok) throw clubFailure(terminal, answer.error);
  return answer.value;
}
