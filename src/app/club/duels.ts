import * as v from 'valibot';
import { CountSchema } from '../../core/schemas.ts';
import type { BySeat } from '../../rps/contest.ts';
import { GESTURES, type Gesture, MODES, type Outcome, outcome } from '../../rps/gestures.ts';
import { isBestOf, LONGEST_BEST_OF } from '../../rps/match.ts';
import { ClubIdSchema, MomentSchema } from './fields.ts';
import { PersonSchema } from './people.ts';

export const PACES = ['live', 'leisure'] as const;
export type Pace = (typeof PACES)[number];

export const DUEL_RULES = {
  mode: v.picklist(MODES),
  bestOf: v.pipe(v.number(), v.check(isBestOf, `Invalid best-of: Expected an odd number up to ${LONGEST_BEST_OF}`)),
  pace: v.picklist(PACES),
};

/** `played` out; by `timeout` of one side or both; `resigned`; `cancelled` before it began; or `endless` draws. */
const DUEL_ENDINGS = ['played', 'timeout', 'resigned', 'cancelled', 'endless'] as const;
export type DuelEnding = (typeof DUEL_ENDINGS)[number];

const ThrowsSchema = v.pipe(
  v.string(),
  v.regex(/^([1-5]{2})*$/),
  v.description('Two digits a round, yours first: 1 rock, 2 paper, 3 scissors, 4 lizard, 5 Spock'),
);

/** A duel, from the side of whoever asks. */
export const DuelSchema = v.object({
  id: ClubIdSchema,
  /** Rises with each change, so that of two copies the later can be told. */
  version: CountSchema,
  ...DUEL_RULES,
  /** Whether both are seated. The clock starts then, but whoever is seated may throw before. */
  started: v.boolean(),
  /** False only for the one who is offered a rematch, until they take the seat. */
  seated: v.boolean(),
  status: v.picklist(['playing', 'won', 'lost', 'void']),
  ending: v.nullable(v.picklist(DUEL_ENDINGS)),
  rival: v.nullable(PersonSchema),
  rounds: CountSchema,
  wins: CountSchema,
  draws: CountSchema,
  losses: CountSchema,
  /** The decided rounds: `roundsOf` reads them. */
  throws: ThrowsSchema,
  /** Your throw in the round that is open. */
  thrown: v.nullable(v.picklist(GESTURES)),
  rivalHasThrown: v.boolean(),
  /** For the open round, when this was sent. Null unless it has started and is being played. */
  millisecondsLeft: v.nullable(CountSchema),
  /** What it did to your rating, if it was rated. */
  ratingChange: v.nullable(v.number()),
  /** The duel that follows, once either side has asked for it. */
  rematch: v.nullable(ClubIdSchema),
  createdAt: MomentSchema,
});
export type Duel = v.InferOutput<typeof DuelSchema>;

/** What anyone who has a duel's link may know. */
export const ChallengeSchema = v.object({ host: v.string(), ...DUEL_RULES, isOpen: v.boolean() });
export type Challenge = v.InferOutput<typeof ChallengeSchema>;

const RECORD = { won: CountSchema, lost: CountSchema };

export const RivalSchema = v.object({ rival: PersonSchema, ...RECORD });
export type Rival = v.InferOutput<typeof RivalSchema>;

export const RivalrySchema = v.object({
  ...RECORD,
  /** Of the pair's latest finished duels in this mode, oldest first. */
  throws: v.array(ThrowsSchema),
});
export type Rivalry = v.InferOutput<typeof RivalrySchema>;

export const RatedSchema = v.object({ rank: CountSchema, ...PersonSchema.entries, duels: CountSchema });
export type Rated = v.InferOutput<typeof RatedSchema>;

export interface DuelRound {
  readonly player: Gesture;
  readonly opponent: Gesture;
  readonly result: Outcome;
}

export function roundsOf({ throws }: Pick<Duel, 'throws'>): DuelRound[] {
  return parseThrows(throws).map(([player, opponent]) => ({ player, opponent, result: outcome(player, opponent) }));
}

export function writeThrows(rounds: readonly BySeat<Gesture>[]): string {
  return rounds.map(([first, second]) => `${GESTURES.indexOf(first) + 1}${GESTURES.indexOf(second) + 1}`).join('');
}

export function parseThrows(throws: string): BySeat<Gesture>[] {
  const at = (index: number): Gesture => GESTURES[Number(throws[index]) - 1] as Gesture;
  return Array.from({ length: throws.length / 2 }, (_, round) => [at(2 * round), at(2 * round + 1)]);
}
