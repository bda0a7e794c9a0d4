// What a share code says about the one who sent it. Nothing proves it: it is a word between friends.
import * as v from 'valibot';
import { CountSchema, PlayerNameSchema } from '../core/schemas.ts';

/** Who played a game, and whether the solver helped. */
export const CreditSchema = v.object({ player: PlayerNameSchema, hinted: v.boolean() });
export type Credit = v.InferOutput<typeof CreditSchema>;

/** A score to beat: a win's, or in Endless a run's. */
export const ChallengeSchema = v.object({ ...CreditSchema.entries, turns: CountSchema, mowersUsed: CountSchema });
export type Challenge = v.InferOutput<typeof ChallengeSchema>;
