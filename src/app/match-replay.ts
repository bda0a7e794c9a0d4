import { ok, type Result } from '../core/result.ts';
import type { Player } from '../core/schemas.ts';
import { Match, type ReadonlyMatch } from '../rps/match.ts';
import { createOpponent } from '../rps/opponents/built-in.ts';
import type { StoredEnding } from './records.ts';
import type { StoreProblem } from './store.ts';
import { type MatchSetup, readMatch } from './stored-match.ts';

/** Who played what, and how it went. A session is one too. */
export interface MatchRecord {
  readonly player: Player;
  readonly setup: MatchSetup;
  readonly match: ReadonlyMatch;
}

export function replayOf(ending: StoredEnding): Result<MatchRecord, StoreProblem> {
  const stored = readMatch(ending);
  if (!stored.ok) return stored;
  const { setup } = stored.value;
  // Every throw is on record, so the quickest opponent can stand in for the real one.
  return ok({
    player: ending.player,
    setup,
    match: new Match(setup, createOpponent('random', setup.mode), stored.value),
  });
}
