import { rungs as enRungs } from '../../../i18n/en/ladder.ts';
import { pageWorkbench as en } from '../../../i18n/en/page-workbench.ts';
import { rungs as itRungs } from '../../../i18n/it/ladder.ts';
import { pageWorkbench as it } from '../../../i18n/it/page-workbench.ts';
import { translated } from '../../shell/words.ts';

export const benchWords = translated({ en, it });
export const rungWords = translated({ en: enRungs, it: itRungs });
