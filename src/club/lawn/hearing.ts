import type { Person } from '../../app/club/people.ts';
import type { Club } from '../club.ts';
import { checkSize, orRefuse } from '../refusals.ts';
import type { Case, Finding } from './judge.ts';

/** Has a member's game replayed, within their share of the judge. */
export async function replayFor({ judge, rates }: Club, { id }: Person, game: Case): Promise<Finding> {
  checkSize('moves-bytes', Buffer.byteLength(game.moves));
  await rates.spend('games', id);
  await rates.check('replay-time', id);
  // An ordinary game takes milliseconds, and is free.
  return orRefuse(await judge.hear(game, (seconds) => void rates.charge('replay-time', id, Math.round(seconds))));
}
