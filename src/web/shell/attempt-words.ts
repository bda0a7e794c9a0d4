import { playerNameOf } from '../../app/players.ts';
import { shownName } from '../../core/names.ts';
import type { Player } from '../../core/schemas.ts';
import { attempts as en } from '../../i18n/en/attempts.ts';
import { pageAttempts as enPage } from '../../i18n/en/page-attempts.ts';
import { attempts as it } from '../../i18n/it/attempts.ts';
import { pageAttempts as itPage } from '../../i18n/it/page-attempts.ts';
import { shellWords, translated } from './words.ts';

export const attemptWords = translated({ en: { ...en, page: enPage }, it: { ...it, page: itPage } });

/** With `others`, as it is told from theirs. */
export function nameOf(player: Player, others?: readonly string[]): string {
  return shownName(playerNameOf(player), shellWords.value.guest, others);
}
