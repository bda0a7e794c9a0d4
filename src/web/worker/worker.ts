import { expose } from 'comlink';
import { dailyChoice, generatedChoice } from '../../app/fresh-levels.ts';
import { prospectOf } from '../../app/sharing.ts';
import { EXAMINING_SECONDS } from '../../app/tactic-check.ts';
import type { Difficulty } from '../../lawn/generate/difficulties.ts';
import type { DealtLevel } from '../../lawn/level/level.ts';
import { parseLevel } from '../../lawn/level/parse.ts';
import type { Move } from '../../lawn/moves.ts';
import { makeCode } from '../../lawn/share.ts';
import { assessLevel } from '../../lawn/solver/assess.ts';
import { bestKnownWin } from '../../lawn/solver/best-known.ts';
import { findWinningLine } from '../../lawn/solver/hint.ts';
import { reviewGame } from '../../lawn/solver/review.ts';
import { examineTactic } from '../../lawn/tactics/soundness.ts';

const onProgress = ({ fraction }: { readonly fraction: number }): void => postMessage(fraction);

/** All the work that would freeze the page. Reading or packing a level at the limits takes seconds too. */
const TASKS = {
  hint: (level: DealtLevel, played: readonly Move[]) => findWinningLine(level, played),
  review: (level: DealtLevel, played: readonly Move[]) => reviewGame(level, played, { onProgress }),
  assess: (level: DealtLevel) => assessLevel(level, { onProgress }),
  examine: (level: DealtLevel) => examineTactic(level, { seconds: EXAMINING_SECONDS }),
  generate: (difficulty: Difficulty, seed: string) =>
    generatedChoice(difficulty, seed, (fraction) => onProgress({ fraction })),
  bestKnownWin,
  dailyChoice,
  makeCode,
  parseLevel,
  prospectOf,
};
export type Tasks = typeof TASKS;

expose(TASKS);
