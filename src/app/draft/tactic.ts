import { mayBeTactic } from '../tactic-check.ts';
import type { Draft } from './draft.ts';
import { withoutArrivals } from './standing.ts';

const USUAL_MOVES = '2';

/** The draft in a tactic's form: a short move limit, no mowers, and no zombies but those on the lawn, if there are any. */
export function asTactic(draft: Draft): Draft {
  const hasShortLimit = mayBeTactic({ moves: Number(draft.moves) || undefined });
  const position = draft.standing.length > 0 ? withoutArrivals(draft) : draft;
  return { ...position, mowers: [], moves: hasShortLimit ? draft.moves : USUAL_MOVES };
}
