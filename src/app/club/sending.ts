// Turns a lawn game into what a club takes.
import { hashOf } from '../../core/hash.ts';
import { CAMPAIGN_IDS } from '../../lawn/campaign.ts';
import type { GameView } from '../../lawn/game.ts';
import { formatAction } from '../../lawn/history.ts';
import type { DealtLevel } from '../../lawn/level/level.ts';
import { writeDealtLevel } from '../../lawn/level/write.ts';
import type { SentGame, Submission } from './boards.ts';

export const WEEK = /^\d{4}-W\d\d$/;

/** The board for games of this source, if clubs have one. */
export function boardOf({ kind, id }: { readonly kind: string; readonly id: string }): string | undefined {
  if (kind === 'built-in') return CAMPAIGN_IDS.find((each) => each === id);
  if (kind === 'endless') return WEEK.test(id) ? `endless:${id}` : undefined;
  return kind === 'today' || kind === 'club' ? `${kind}:${id}` : undefined;
}

/** Equal for two levels that play alike, whatever their words. */
export function fingerprintOf(level: DealtLevel): string {
  return hashOf(writeDealtLevel({ ...level, name: '', author: undefined, tip: undefined, par: undefined }));
}

function movesOf({ history }: GameView): string {
  return history.actions.slice(0, history.position).map(formatAction).join('\n');
}

/** Nothing if its level has no board. */
export function sentGameOf(game: GameView, attempts?: number): SentGame | undefined {
  const board = boardOf(game.source);
  if (board === undefined) return undefined;
  const fingerprint = fingerprintOf(game.history.level);
  return { board, attempt: game.id, fingerprint, moves: movesOf(game), hinted: game.hinted, attempts };
}

/** The level is published as it was dealt, so that everyone meets the zombies that its author beat. */
export function submissionOf(game: GameView): Submission {
  return { xml: writeDealtLevel(game.history.level), moves: movesOf(game), hinted: game.hinted };
}
