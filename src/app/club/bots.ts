import * as v from 'valibot';
import { CountSchema } from '../../core/schemas.ts';
import { ClubIdSchema, MomentSchema, ShortTextSchema, TextSchema } from './fields.ts';

export const BotFileSchema = v.object({
  file: v.pipe(ShortTextSchema, v.description('Its name, without a folder. The ending tells the language')),
  source: TextSchema,
});

/** A member has one bot, which goes by their name. */
export const BotStandingSchema = v.object({
  rank: CountSchema,
  member: ClubIdSchema,
  name: v.string(),
  /** Of the ladder, beaten beyond doubt. */
  rungs: CountSchema,
  /** Mean net wins per 1,000 throws, over all that it has met. */
  return: v.number(),
  forfeits: CountSchema,
  /** Opponents still to be met. The ladder counts as one. */
  pending: CountSchema,
});
export type BotStanding = v.InferOutput<typeof BotStandingSchema>;

export const BotSchema = v.object({
  ...BotFileSchema.entries,
  enteredAt: MomentSchema,
  meetings: v.array(
    v.object({
      /** A rung of the ladder, or a member's name. */
      opponent: v.string(),
      isRung: v.boolean(),
      /** Net wins per 1,000 throws. */
      score: v.number(),
      beaten: v.boolean(),
      /** Why it first forfeited, as the arena's JSON gives a fault. */
      fault: v.nullable(v.looseObject({ code: v.string() })),
    }),
  ),
  /** The start of what it printed on the ladder. */
  log: v.string(),
});
export type Bot = v.InferOutput<typeof BotSchema>;
