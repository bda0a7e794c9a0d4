import * as v from 'valibot';
import { CountSchema, PlayerSchema } from '../core/schemas.ts';
import { addTallies, type Tally } from '../rps/tally.ts';
import type { MatchSession } from './match-session.ts';
import { isSamePlayer } from './players.ts';

/** The matches of one sitting, by attempt, so that one that is left and taken up again counts once. */
export const SittingSchema = v.record(
  v.string(),
  v.object({ player: PlayerSchema, wins: CountSchema, draws: CountSchema, losses: CountSchema }),
);
export type Sitting = Readonly<v.InferOutput<typeof SittingSchema>>;

/** The sitting, with this match as it stands now. */
export function withMatch(sitting: Sitting, { attemptId, player, match }: MatchSession): Sitting {
  return { ...sitting, [attemptId]: { player, ...match.tally } };
}

/** A match's tally, or as much of it as has been `shown`, with its player's other matches of the sitting. */
export function sittingTally(sitting: Sitting, { attemptId, player, match }: MatchSession, shown = match.tally): Tally {
  return Object.entries(sitting)
    .filter(([id, other]) => id !== attemptId && isSamePlayer(other.player, player))
    .reduce((sum, [, other]) => addTallies(sum, other), shown);
}
