import type { NameProblem } from '../core/names.ts';
import type { LevelProblem } from '../lawn/level/mistakes.ts';
import type { MoveTextProblem } from '../lawn/moves.ts';
import type { SaveProblem } from '../lawn/save.ts';
import type { CodeProblem } from '../lawn/share.ts';
import type { MatchProblem } from '../rps/match.ts';
import type { LawnProblem } from './lawn-session.ts';
import type { LevelExists, NoSuchLevel } from './levels.ts';
import type { NoSuchSave, SavingProblem } from './saves.ts';
import type { StoreProblem } from './store.ts';
import type { TacticProblem } from './tactic-levels.ts';

/** Every problem that the games and their keeping can report. The catalogues must have words for each. */
export type AnyProblem =
  | MatchProblem
  | MoveTextProblem
  | LawnProblem
  | LevelProblem
  | NoSuchLevel
  | LevelExists
  | TacticProblem
  | SaveProblem
  | NoSuchSave
  | SavingProblem
  | CodeProblem
  | NameProblem
  | StoreProblem;
