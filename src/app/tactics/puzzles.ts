import { ok, type Result } from '../../core/result.ts';
import type { Tactic } from '../../lawn/tactics/notation.ts';
import { loadTactic, type TacticProblem, type TacticSource } from '../tactic-levels.ts';

export interface Puzzle {
  /** As a level's: `tactic:ID` or `today:DATE`. */
  readonly name: string;
  readonly tactic: Tactic;
}

export async function findPuzzle(source: TacticSource): Promise<Result<Puzzle, TacticProblem>> {
  const tactic = await loadTactic(source);
  return tactic.ok ? ok({ name: `${source.kind}:${source.id.toLowerCase()}`, tactic: tactic.value }) : tactic;
}
