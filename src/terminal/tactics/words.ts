import { terminalTactics as en } from '../../i18n/en/terminal-tactics.ts';
import { terminalTactics as it } from '../../i18n/it/terminal-tactics.ts';
import { TACTIC_WORDS } from '../../i18n/tactics.ts';
import type { Terminal } from '../terminal.ts';

/** Apart from the terminal's other words, so that they load only with a tactic. */
export function tacticWords({ language }: Terminal): typeof en & typeof TACTIC_WORDS.en {
  return { ...TACTIC_WORDS[language], ...{ en, it }[language] };
}
