// What the arenas need of the machine that they run on.
import type { Result } from '../../core/result.ts';
import type { LawnResult, LawnTournament } from '../../lawn/arena/tournament.ts';
import type { Contestant } from '../../rps/arena/bout.ts';
import type { Bot, MatchResult, Tournament } from '../../rps/arena/tournament.ts';

/** An argument that names no bot. */
export type BotProblem =
  | { readonly code: 'unknown-bot'; readonly argument: string; readonly nearest: string | undefined }
  | { readonly code: 'no-bots-in-folder'; readonly argument: string; readonly skipped: readonly Skipped[] }
  | { readonly code: 'no-such-file' | 'not-a-bot' | 'bad-bot-command'; readonly argument: string };

export type SkipCode =
  | 'hidden'
  | 'generated'
  | 'archive'
  | 'notebook'
  | 'compiled'
  | 'extra-extension'
  | 'other-language'
  | 'not-a-program'
  | 'not-a-file'
  | 'broken-link'
  | 'garbled-name'
  | 'unreadable'
  | 'empty-folder'
  | 'no-program'
  | 'part';

/** An entry of a folder that doesn't play. */
export interface Skipped {
  readonly path: string;
  readonly code: SkipCode;
}

export interface Found {
  readonly bots: readonly Bot[];
  readonly skipped: readonly Skipped[];
  readonly isFolder: boolean;
}

/** Why no sandbox can be had. */
export type SandboxProblem =
  | { readonly code: 'not-linux' }
  | { readonly code: 'missing-program'; readonly program: string; readonly package: string }
  | { readonly code: 'refused'; readonly detail: string };

export interface RunOptions {
  /** Where to write transcripts and error output, if anywhere. */
  readonly logFolder?: string | undefined;
  /** Where to keep what is finished, and to look for it first. */
  readonly keepFolder?: string | undefined;
  /** How many matches may be played at once; one for each core unless given. */
  readonly jobs?: number | undefined;
  /** Ask `sandboxProblem` first: without a sandbox, no bot starts. */
  readonly isSandboxed?: boolean | undefined;
  /** Whether each match's result should have its throws. */
  readonly wantsThrows?: boolean | undefined;
  /** Told of each match or game. */
  readonly onResult?: () => void;
  /** Told what a bot printed, a process at a time. */
  readonly onLog?: (bot: string, text: string) => void;
  /** Ends the run and its bots, which then fails with the signal's reason. */
  readonly signal?: AbortSignal;
}

export interface Run<Outcome> {
  /** In the order of the schedule, however they were played. */
  readonly results: readonly Outcome[];
  /** How many of them had been kept from an earlier run. */
  readonly recalled: number;
  /** A log or a kept result that couldn't be written doesn't cost the results. */
  readonly writeError: unknown;
}

/** A bot for a person to play. */
export interface SparringBot extends Contestant {
  close(): Promise<void>;
}

/** File operations fail with a StoreError. */
export interface ArenaHost {
  /** A folder is a class, unless it is said to be one student's. */
  findBots(argument: string, folderIs?: 'class' | 'student'): Result<Found, BotProblem>;
  sandboxProblem(): Promise<SandboxProblem | undefined>;
  /** The seed of the last run that was kept there. */
  keptSeed(folder: string): string | undefined;
  /** Fails as writing the file would, and leaves it as it is: a long run shouldn't end in that. */
  checkWritable(file: string): void;
  run(tournament: Tournament, options: RunOptions): Promise<Run<MatchResult>>;
  runLawn(tournament: LawnTournament<Bot>, options: RunOptions): Promise<Run<LawnResult>>;
  spar(bot: Bot, options: { seed: string; timeout: number; isSandboxed: boolean }): Promise<SparringBot>;
}
