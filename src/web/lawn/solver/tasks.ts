import { dailyChoice, generatedChoice } from '../../../app/fresh-levels.ts';
import { prospectOf } from '../../../app/sharing.ts';
import { EXAMINING_SECONDS } from '../../../app/tactic-check.ts';
import type { Difficulty } from '../../../lawn/generate/difficulties.ts';
import type { DealtLevel } from '../../../lawn/level/level.ts';
import type { Move } from '../../../lawn/moves.ts';
import { assessLevel } from '../../../lawn/solver/assess.ts';
import { bestKnownWin } from '../../../lawn/solver/best-known.ts';
import { findWinningLine } from '../../../lawn/solver/hint.ts';
import { reviewGame } from '../../../lawn/solver/review.ts';
import { examineTactic } from '../../../lawn/tactics/soundness.ts';

interface Game {
  readonly level: DealtLevel;
  readonly played: readonly Move[];
}

type Report = (progress: { readonly fraction: number }) => void;

/** All the work that would freeze the page. What goes in and comes out must survive `postMessage`. */
export const TASKS = {
  hint: ({ level, played }: Game) => findWinningLine(level, played),
  review: ({ level, played }: Game, onProgress: Report) => reviewGame(level, played, { onProgress }),
  assess: (level: DealtLevel, onProgress: Report) => assessLevel(level, { onProgress }),
  bestKnown: ({ level, played }: Game) => bestKnownWin(level, played),
  examine: (level: DealtLevel) => examineTactic(level, { seconds: EXAMINING_SECONDS }),
  prospect: prospectOf,
  generate: ({ difficulty, seed }: { difficulty: Difficulty; seed: string }, onProgress: Report) =>
    generatedChoice(difficulty, seed, (fraction) => onProgress({ fraction })),
  daily: (date: string) => dailyChoice(date),
};

export type Task = keyof typeof TASKS;
export type Input<T extends Task> = Parameters<(typeof TASKS)[T]>[0];
export type Output<T extends Task> = ReturnType<(typeof TASKS)[T]>;
export type Reply<T extends Task> = { readonly fraction: number } | { readonly output: Output<T> };
