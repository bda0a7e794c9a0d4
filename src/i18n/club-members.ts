import { clubMembers as en } from './en/club-members.ts';
import { clubMembers as it } from './it/club-members.ts';
import type { Language } from './language.ts';

export type MemberWords = typeof en;

export const CLUB_MEMBERS: Readonly<Record<Language, MemberWords>> = { en, it };
