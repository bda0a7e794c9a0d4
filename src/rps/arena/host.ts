import type { Result } from '../../core/result.ts';
import type { Bot, MatchResult, Tournament } from './tournament.ts';

/** An argument that names no bot. */
export type BotProblem =
  | { readonly code: 'unknown-bot'; readonly argument: string; readonly nearest: string | undefined }
  | {
      readonly code: 'no-such-file' | 'not-a-bot' | 'no-bots-in-folder' | 'bad-bot-command';
      readonly argument: string;
    };

export interface RunOptions {
  /** Where to keep transcripts and error output, if anywhere. */
  readonly logFolder?: string | undefined;
  /** How many matches may be played at once; one for each core unless given. */
  readonly jobs?: number | undefined;
  readonly onMatch: () => void;
}

export interface Run {
  /** In the order of the schedule, however they were played. */
  readonly results: readonly MatchResult[];
  /** A log that failed half way doesn't cost the results. */
  readonly logError: unknown;
}

/** What the arena needs of the machine that it runs on. File operations fail with a StoreError. */
export interface ArenaHost {
  findBots(argument: string): Result<Bot[], BotProblem>;
  run(tournament: Tournament, options: RunOptions): Promise<Run>;
}
