import { pageKeeping as en } from '../../i18n/en/page-keeping.ts';
import { pageKeeping as it } from '../../i18n/it/page-keeping.ts';
import { translated } from '../shell/words.ts';

export const keepingWords = translated({ en, it });
