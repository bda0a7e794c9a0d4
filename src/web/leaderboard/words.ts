import { pageLeaderboard as en } from '../../i18n/en/page-leaderboard.ts';
import { pageLeaderboard as it } from '../../i18n/it/page-leaderboard.ts';
import { translated } from '../shell/words.ts';

export const boardWords = translated({ en, it });
