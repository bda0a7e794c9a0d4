// What the terminal asks of whoever can run the solver on several cores.
import type { DealtLevel } from '../lawn/level/level.ts';
import { formatMove } from '../lawn/moves.ts';
import type { Survey } from '../lawn/solver/census.ts';
import type { Solution, Winnable } from '../lawn/solver/solve.ts';
import type { Examination } from '../lawn/tactics/soundness.ts';

export interface SolveRequest {
  /** For everything together. */
  readonly seconds: number;
  /** At most this much of that time goes to improving the first win. */
  readonly improvingSeconds: number;
  /** A win that is already known. */
  readonly startFrom?: readonly string[] | undefined;
  /** Called about ten times a second, with the best win so far and the time that has been used. */
  readonly onProgress: (best: Winnable | undefined, seconds: number) => void;
}

export interface SolverPool {
  solve(level: DealtLevel, request: SolveRequest): Promise<Solution>;
  /** The census of a level with a move limit, on one core, and how many seconds it took. */
  survey(level: DealtLevel, seconds: number): Promise<{ survey: Survey | undefined; seconds: number }>;
  /** Whether a level is a sound tactic. Nothing if that takes longer. */
  examine(level: DealtLevel, seconds: number): Promise<Examination | undefined>;
  close(): Promise<void>;
}

/** Null if the census did not finish. */
export interface Counts {
  readonly lines: number | null;
  readonly wins: number | null;
}

/** So that a census which doesn't finish leaves the solver some of the time. */
const CENSUS_SHARE = 0.9;

/** A finished census settles the verdict, and leaves the solver only a win to improve. */
export async function solveWithCensus(
  pool: SolverPool,
  level: DealtLevel,
  request: SolveRequest,
): Promise<Solution & Counts> {
  const { survey, seconds: used } = await pool.survey(level, request.seconds * CENSUS_SHARE);
  if (survey && !survey.win) return { verdict: 'unwinnable', ...survey.census };
  const seconds = Math.max(request.seconds - used, request.seconds * (1 - CENSUS_SHARE));
  const solution = await pool.solve(level, { ...request, seconds, startFrom: survey?.win?.map(formatMove) });
  return { ...solution, ...(survey?.census ?? { lines: null, wins: null }) };
}
