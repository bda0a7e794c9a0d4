import { faults } from './bot-faults.ts';
import { clubProblems } from './club-problems.ts';
import { terms } from './club-terms.ts';
import { rungs } from './ladder.ts';
import { pageClub } from './page-club.ts';
import { clubDuels } from './page-club-duels.ts';

/** The page's club. */
export const clubhouse = { club: pageClub, duels: clubDuels, problems: clubProblems, terms, faults, rungs };
