import type { BotFile } from '../../node/arena/submissions.ts';
import type { BySeat } from '../../rps/contest.ts';

/** How a bot did against one opponent. */
export interface Showing {
  /** Net wins per 1,000 throws. */
  readonly score: number;
  readonly beaten: boolean;
  readonly fault: { readonly code: string } | null;
}

interface Climb {
  /** From the lowest. */
  readonly rungs: readonly (Showing & { readonly name: string })[];
  readonly log: string;
}

/** Plays bots, always in the sandbox. The same seed gives the same matches, so a bout may be played twice. */
export interface BotRunner {
  climb(bot: BotFile, seed: string, stopping: AbortSignal): Promise<Climb>;
  meet(bots: BySeat<BotFile>, seed: string, stopping: AbortSignal): Promise<BySeat<Showing>>;
}
