// A match as the store holds it, and back.
import * as v from 'valibot';
import { fail, ok, type Result } from '../core/result.ts';
import { readJson } from '../core/schemas.ts';
import { GESTURES, MODES, OUTCOMES } from '../rps/gestures.ts';
import { isBestOf, type MatchProgress, type ReadonlyMatch } from '../rps/match.ts';
import { OPPONENT_NAMES } from '../rps/opponents/opponent.ts';
import type { Game } from './records.ts';
import type { StoreProblem } from './store.ts';
import { forgottenRound } from './stored-rounds.ts';

const SetupSchema = v.object({
  mode: v.picklist(MODES),
  bestOf: v.nullable(v.pipe(v.number(), v.check(isBestOf))),
  opponent: v.picklist(OPPONENT_NAMES),
  seed: v.optional(v.string()),
});
export type MatchSetup = v.InferOutput<typeof SetupSchema>;

const GestureSchema = v.picklist(GESTURES);
const HeadSchema = v.object({ sealed: v.nullable(v.object({ gesture: GestureSchema, nonce: v.string() })) });
const ResultSchema = v.picklist(OUTCOMES);
const RoundsSchema = v.object({
  forgotten: v.array(v.pipe(v.string(), v.transform(forgottenRound), ResultSchema)),
  rounds: v.array(
    v.pipe(
      v.string(),
      v.transform((move) => move.split(' ')),
      v.tuple([GestureSchema, GestureSchema, v.string()]),
      v.transform(([player, computer, nonce]) => ({ player, computer, nonce })),
    ),
  ),
});

export interface StoredMatch extends MatchProgress {
  readonly setup: MatchSetup;
}

/** A finished match in the history has no head, since nothing is sealed any more. */
export function readMatch(
  stored: Pick<Game, 'id' | 'setup' | 'moves'> & { readonly head?: string },
): Result<StoredMatch, StoreProblem> {
  const { id, moves } = stored;
  const setup = readJson(SetupSchema, stored.setup);
  const head = stored.head === undefined ? { sealed: null } : readJson(HeadSchema, stored.head);
  const firstKnown = moves.findLastIndex((move) => v.is(ResultSchema, move)) + 1;
  const rounds = v.safeParse(RoundsSchema, { forgotten: moves.slice(0, firstKnown), rounds: moves.slice(firstKnown) });
  if (!setup || !head || !rounds.success) return fail({ code: 'damaged-store', file: id });
  return ok({ setup, ...head, ...rounds.output });
}

export function movesOf(match: ReadonlyMatch, from = 0): string[] {
  return match.results.slice(from).map((result, offset) => {
    const round = match.roundAt(from + offset);
    return round ? `${round.player} ${round.computer} ${round.nonce}` : result;
  });
}
