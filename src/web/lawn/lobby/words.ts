import { pageLobby as en } from '../../../i18n/en/page-lobby.ts';
import { pageLobby as it } from '../../../i18n/it/page-lobby.ts';
import { translated } from '../../shell/words.ts';

export const lobbyWords = translated({ en, it });
