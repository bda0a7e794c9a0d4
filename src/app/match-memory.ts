// What is remembered of a named player from one match to the next. The guest is met afresh each time.
import type { Mode } from '../rps/gestures.ts';
import type { PastMatches, Throws } from '../rps/opponents/opponent.ts';
import type { Place } from './journal.ts';
import { type Keeping, orElse } from './store.ts';

const ROUNDS_REMEMBERED = 1_000;

/** The player's stored throws, match by match, but for those that the match in this place holds itself. */
export async function recall(
  keeping: Keeping,
  { id, attempt }: Pick<Place, 'id' | 'attempt'>,
  mode: Mode,
): Promise<PastMatches> {
  const { player } = attempt;
  if (player === null) return [];
  const rounds = await orElse(keeping, [], (store) => store.recallRounds(player, mode, ROUNDS_REMEMBERED));
  // A copy's rounds from before it parted are recorded under the original.
  const partedAt = rounds.find(({ gameId }) => gameId === id)?.index ?? Infinity;
  const matches = new Map<string, Throws[]>();
  for (const { gameId, index, throws } of rounds) {
    if (!throws || gameId === id || (gameId === attempt.id && index < partedAt)) continue;
    const match = matches.get(gameId) ?? [];
    match.push(throws);
    matches.set(gameId, match);
  }
  return [...matches.values()];
}
