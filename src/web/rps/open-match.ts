import { MatchSession } from '../../app/match-session.ts';
import { orElse, type StoreProblem } from '../../app/store.ts';
import type { MatchSetup } from '../../app/stored-match.ts';
import { ok, type Result } from '../../core/result.ts';
import { player } from '../shell/player.ts';
import { href, navigate } from '../shell/router.ts';
import { insisting, keeping } from '../store/open.ts';
import { offerAgain } from './choices.ts';

export const NEW_MATCH = href('rps');
export const matchAddress = (id: string): string => href('rps', id);

/** The match that was last opened here. */
let latest: MatchSession | undefined;
/** Whether the address is about to change to it, so that there is no need to read it back. */
let isExpected = false;

export function lastSetup(): MatchSetup | undefined {
  return latest?.setup;
}

/** Puts a match in the address. */
export function showMatch(session: MatchSession, { replace = false } = {}): void {
  latest = session;
  isExpected = true;
  navigate(matchAddress(session.id), { replace });
}

/** Never with a seed, even after a seeded match from the terminal: the computer would repeat its throws. */
export async function startMatch({ mode, bestOf, opponent }: MatchSetup, { replace = false } = {}): Promise<void> {
  const session = await MatchSession.start(keeping, player.value, { mode, bestOf, opponent });
  await session.kept();
  showMatch(session, { replace });
}

/** The match with this id, as the store has it now; null if there is none. */
export async function findMatch(id: string): Promise<Result<MatchSession, StoreProblem> | null> {
  const known = latest?.id === id ? latest : undefined;
  const wasExpected = isExpected;
  isExpected = false;
  if (known && wasExpected) return ok(known);

  await known?.kept();
  // A store that keeps nothing doesn't stop the match that is going on.
  const stored = await orElse(known ? keeping : insisting, undefined, (store) => store.getGame(id));
  if (stored === undefined && known) return ok(known);
  if (stored?.kind !== 'rps') return null;
  const resumed = await MatchSession.resume(keeping, stored);
  if (!resumed.ok) return resumed;
  latest = resumed.value;
  offerAgain(latest.setup);
  return resumed;
}
