import { pageTactics as en } from '../../i18n/en/page-tactics.ts';
import { pageTactics as it } from '../../i18n/it/page-tactics.ts';
import { TACTIC_WORDS } from '../../i18n/tactics.ts';
import { translated } from '../shell/words.ts';

export const tacticWords = translated({ en: { ...TACTIC_WORDS.en, ...en }, it: { ...TACTIC_WORDS.it, ...it } });
