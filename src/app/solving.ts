// What the terminal asks of whoever can run the solver on several cores.
import type { DealtLevel } from '../lawn/level/level.ts';
import type { Solution, Winnable } from '../lawn/solver/solve.ts';

export interface SolveRequest {
  /** For everything together. */
  readonly seconds: number;
  /** At most this much of that time goes to improving the first win. */
  readonly improvingSeconds: number;
  /** Called about ten times a second, with the best win so far and the time that has been used. */
  readonly onProgress: (best: Winnable | undefined, seconds: number) => void;
}

export interface SolverPool {
  solve(level: DealtLevel, request: SolveRequest): Promise<Solution>;
  close(): Promise<void>;
}
