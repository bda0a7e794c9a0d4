import { TWO_PLAYER_WORDS } from '../../../i18n/two-players.ts';
import { translated } from '../../shell/words.ts';

export const twoWords = translated(TWO_PLAYER_WORDS);
