import type { Problem } from '../core/result.ts';

export const EXIT = { done: 0, failed: 1, badUsage: 2, interrupted: 130 } as const;

/** A problem, already in words. In a game it answers the line; anywhere else it ends the command with its status. */
export class Failure extends Error {
  readonly problem: Problem;
  readonly status: number;

  constructor(problem: Problem, message: string, status: number = EXIT.failed) {
    super(message);
    this.problem = problem;
    this.status = status;
  }

  /** The `error` of the JSON output. */
  toJSON(): Problem & { readonly message: string } {
    return { ...this.problem, message: this.message };
  }
}

export function usageFailure(message: string): Failure {
  return new Failure({ code: 'bad-usage' }, message, EXIT.badUsage);
}

/** Scripts are promised a few broad codes. The message stays as precise as it was. */
export function recoded({ problem, message }: Failure, code: string): Failure {
  return new Failure({ ...problem, code }, message);
}
