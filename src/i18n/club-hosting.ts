import { clubHosting as en } from './en/club-hosting.ts';
import { clubHosting as it } from './it/club-hosting.ts';
import type { Language } from './language.ts';

export const CLUB_HOSTING: Readonly<Record<Language, typeof en>> = { en, it };
