// A stored lawn game is the fields of its save: those that never change are its setup, and the others its head.
import * as v from 'valibot';
import type { Result } from '../core/result.ts';
import { readJson } from '../core/schemas.ts';
import type { LawnGame } from '../lawn/game.ts';
import { formatMove, type Move, parseMove } from '../lawn/moves.ts';
import { restoreGame, type SaveProblem } from '../lawn/save.ts';
import type { Game, StoredEnding } from './records.ts';

/** The plan goes with it, so that a win that was promised is still there after a reload. */
export function writeHead(
  { history, hinted, selected }: Pick<LawnGame, 'history' | 'hinted' | 'selected'>,
  plan: readonly Move[],
): string {
  return JSON.stringify({
    position: history.position,
    hinted,
    selected,
    plan: plan.length > 0 ? plan.map(formatMove) : undefined,
  });
}

export function wasHinted({ head }: Game): boolean {
  return readJson(v.object({ hinted: v.literal(true) }), head) !== undefined;
}

export function planOf({ head }: Game): Move[] {
  const moves = readJson(v.object({ plan: v.array(v.string()) }), head)?.plan.map((text) => parseMove(text)) ?? [];
  return moves.every((move) => move.ok) ? moves.map(({ value }) => value) : [];
}

export function restoreStored({ id, setup, head, moves, title }: Game): Result<LawnGame, SaveProblem> {
  return restoreGame({ ...fieldsOf(setup), ...fieldsOf(head), id, player: null, moves }, title);
}

export function restoreEnding({ attempt, player, setup, moves, title }: StoredEnding): Result<LawnGame, SaveProblem> {
  const head = { position: moves.length, hinted: false, selected: null };
  return restoreGame({ ...fieldsOf(setup), ...head, id: attempt, player, moves }, title);
}

function fieldsOf(json: string): object | undefined {
  return readJson(v.looseObject({}), json);
}
