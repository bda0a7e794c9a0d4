import { pageLawn as en } from '../../i18n/en/page-lawn.ts';
import { solver as enSolver } from '../../i18n/en/solver.ts';
import { pageLawn as it } from '../../i18n/it/page-lawn.ts';
import { solver as itSolver } from '../../i18n/it/solver.ts';
import { translated } from '../shell/words.ts';

export const lawnWords = translated({ en, it });
export const solverWords = translated({ en: enSolver, it: itSolver });
