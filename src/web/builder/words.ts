import { pageBuilder as en } from '../../i18n/en/page-builder.ts';
import { pageBuilder as it } from '../../i18n/it/page-builder.ts';
import { SOUNDNESS_WORDS } from '../../i18n/soundness.ts';
import { translated } from '../shell/words.ts';

export const builderWords = translated({ en, it });
export const soundnessWords = translated(SOUNDNESS_WORDS);
