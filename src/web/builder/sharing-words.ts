import { sharing as en } from '../../i18n/en/sharing.ts';
import { sharing as it } from '../../i18n/it/sharing.ts';
import { translated } from '../shell/words.ts';

export const sharingWords = translated({ en, it });
