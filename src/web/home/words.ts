import { pageHome as en } from '../../i18n/en/page-home.ts';
import { pageHome as it } from '../../i18n/it/page-home.ts';
import { translated } from '../shell/words.ts';

export const homeWords = translated({ en, it });
