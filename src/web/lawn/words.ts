import { CHALLENGE_WORDS } from '../../i18n/challenges.ts';
import { pageLawn as en } from '../../i18n/en/page-lawn.ts';

import { pageLawn as it } from '../../i18n/it/page-lawn.ts';
import { SOLVER_WORDS } from '../../i18n/solver.ts';
import { translated } from '../shell/words.ts';

export const lawnWords = translated({ en, it });
export const solverWords = translated(SOLVER_WORDS);
export const challengeWords = translated(CHALLENGE_WORDS);
