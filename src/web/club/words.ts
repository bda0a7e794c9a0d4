import type { ClubProblem } from '../../app/club/problems.ts';
import { CLUB_PROBLEMS } from '../../i18n/club-problems.ts';
import { pageClub as en } from '../../i18n/en/page-club.ts';
import { say } from '../../i18n/format.ts';
import { pageClub as it } from '../../i18n/it/page-club.ts';
import { language } from '../shell/settings.ts';
import { translated } from '../shell/words.ts';

export const clubWords = translated({ en, it });

export function describeClubProblem(problem: ClubProblem): string {
  return say(CLUB_PROBLEMS[language.value], problem);
}
