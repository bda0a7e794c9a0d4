import { twoPlayers as en } from './en/two-players.ts';
import { twoPlayers as it } from './it/two-players.ts';
import type { Language } from './language.ts';

export const TWO_PLAYER_WORDS: Readonly<Record<Language, typeof en>> = { en, it };
