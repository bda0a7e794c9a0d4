import type { club as english } from '../en/terminal-club.ts';
import { clubHosting } from './club-hosting.ts';
import { clubMembers } from './club-members.ts';
import { clubProblems } from './club-problems.ts';

export const club: typeof english = { hosting: clubHosting, members: clubMembers, problems: clubProblems };
