// What every store holds to about finished games.
import * as v from 'valibot';
import { hashOf } from '../core/hash.ts';
import { readJson } from '../core/schemas.ts';
import type { GameView } from '../lawn/game.ts';
import { formatAction } from '../lawn/history.ts';
import { formatMove } from '../lawn/moves.ts';
import { mowersUsed } from '../lawn/state.ts';
import { type Ending, type Game, type LawnVerdict, type Verdict, VerdictSchema } from './records.ts';
import { restoreStored } from './stored-lawn.ts';
import { forgottenRound } from './stored-rounds.ts';
import { isTacticOrItsCode } from './tactic-levels.ts';

/** How a game ended, as its session tells it. */
export interface Finale {
  readonly moves: string[];
  /** One for each turn or round, however they were grouped for undo. */
  readonly steps: readonly string[];
  readonly verdict: Verdict;
}

const ID_LENGTH = 24;

/** The same moves in the same attempt are the same ending, so that undo and redo add nothing to the history. */
export function endingOf(
  subject: Pick<Ending, 'attempt' | 'purpose' | 'kind' | 'player' | 'title' | 'setup'>,
  { moves, steps, verdict }: Finale,
): Ending {
  return { id: endingId(subject.attempt, steps), ...subject, moves, played: steps.length, verdict };
}

export function endingId(attempt: string, steps: readonly string[]): string {
  return hashOf([attempt, ...steps].join('\n')).slice(0, ID_LENGTH);
}

/** The guest has stars, but no record of matches. A tactic that is played as a level stays outside the leaderboard. */
export function earnsResult({ purpose, verdict }: Pick<Ending, 'purpose' | 'verdict'>, isGuests: boolean): boolean {
  if (verdict.kind === 'lawn' && isTacticOrItsCode(verdict.source)) return false;
  return purpose === 'record' && !(isGuests && verdict.kind === 'rps');
}

export function lawnVerdict({ source, hinted, history: { state } }: GameView): LawnVerdict {
  return {
    kind: 'lawn',
    source,
    hinted,
    won: state.status === 'won',
    turns: state.turn,
    mowersUsed: mowersUsed(state),
  };
}

export function lawnFinale(game: GameView): Finale {
  const { history } = game;
  return {
    moves: history.actions.slice(0, history.position).map(formatAction),
    steps: history.movesPlayed().map(formatMove),
    verdict: lawnVerdict(game),
  };
}

/** The ending of a game that was stored before there was a history; none if it is unfinished or can't be read. */
export function endingOfOldGame(game: Game): Ending | undefined {
  const { id, kind, player, title, setup, finished } = game;
  const finale = finished ? (kind === 'lawn' ? oldLawnFinale : oldMatchFinale)(game) : undefined;
  return finale && endingOf({ attempt: id, purpose: 'record', kind, player, title, setup }, finale);
}

function oldLawnFinale(stored: Game): Finale | undefined {
  const game = restoreStored(stored);
  return game.ok ? lawnFinale(game.value) : undefined;
}

/** Whoever wins a match's last round has won the match. */
function oldMatchFinale({ setup, moves }: Game): Finale | undefined {
  const won = forgottenRound(moves.at(-1) ?? '') === 'win';
  const verdict = v.safeParse(VerdictSchema, { ...readJson(v.looseObject({}), setup), kind: 'rps', won });
  return verdict.success ? { moves, steps: moves, verdict: verdict.output } : undefined;
}
