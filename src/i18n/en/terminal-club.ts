import { clubHosting } from './club-hosting.ts';
import { clubMembers } from './club-members.ts';
import { clubProblems } from './club-problems.ts';

export const club = { hosting: clubHosting, members: clubMembers, problems: clubProblems };
