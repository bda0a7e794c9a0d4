// A player's history, as both front ends list it.
import type { Player } from '../core/schemas.ts';
import { builtInLevel } from '../lawn/built-in.ts';
import { type Stars, starsFor } from '../lawn/campaign.ts';
import { builtInIdOf } from './levels.ts';
import type { EndingSummary } from './records.ts';
import { isBetter } from './standings.ts';
import type { Store } from './store.ts';

export interface PastGame extends EndingSummary {
  /** An attempt that was undone and finished again is listed each time, and counts once, with its best ending. */
  readonly isBest: boolean;
}

/** The last finished first. */
export async function pastGames(store: Store, player: Player): Promise<PastGame[]> {
  const endings = await store.listEndings(player);
  const best = new Map<string, EndingSummary>();
  for (const ending of endings.toReversed()) {
    const rival = best.get(ending.attempt);
    if (!rival || isBetter(ending.verdict, rival.verdict)) best.set(ending.attempt, ending);
  }
  return endings.map((ending) => ({ ...ending, isBest: best.get(ending.attempt) === ending }));
}

/** For a win, for the record, on a built-in level with a par. */
export function starsOf({ purpose, verdict }: PastGame): Stars | undefined {
  if (purpose !== 'record' || verdict.kind !== 'lawn' || !verdict.won) return undefined;
  const id = builtInIdOf(verdict.source);
  const par = id && builtInLevel(id).par;
  return par ? starsFor(verdict, par) : undefined;
}
