import type { Result } from '../../core/result.ts';
import type { Bot, MatchResult, Tournament } from './tournament.ts';

/** An argument that names no bot. */
export type BotProblem =
  | { readonly code: 'unknown-bot'; readonly argument: string; readonly nearest: string | undefined }
  | { readonly code: 'no-such-file' | 'not-a-bot' | 'no-bots-in-folder' | 'bad-bot-command'; readonly argument: string }
  | { readonly code: 'unreadable'; readonly argument: string; readonly cause: string };

export interface LogProblem {
  readonly code: 'write-failed';
  readonly folder: string;
  readonly cause: string;
}

export interface RunOptions {
  /** Where to keep transcripts and error output, if anywhere. */
  readonly logFolder?: string | undefined;
  /** How many matches may be played at once; one for each core unless given. */
  readonly jobs?: number | undefined;
  readonly onProgress: (played: number, total: number) => void;
}

export interface Run {
  /** In the order of the schedule, however they were played. */
  readonly results: readonly MatchResult[];
  /** A log that failed half way doesn't cost the results. */
  readonly logProblem: LogProblem | undefined;
}

/** What the arena needs of the machine that it runs on. */
export interface ArenaHost {
  findBots(argument: string): Result<Bot[], BotProblem>;
  run(tournament: Tournament, options: RunOptions): Promise<Result<Run, LogProblem>>;
}
