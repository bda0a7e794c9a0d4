import { fail, ok, type Result } from '../core/result.ts';
import { ALL_TILES, isOnBoard, type Tile } from './board.ts';
import type { LawnEvent } from './events.ts';
import { type Move, SKIP } from './moves.ts';
import { PLANTS, type PlantType } from './plants.ts';
import { copyState, isOver, laneAt, movesLeft, type State } from './state.ts';
import { step } from './turn.ts';

/** Why the rules refuse a move. */
export type Refusal =
  | { readonly code: 'game-over' }
  | { readonly code: 'no-moves-left' }
  | ({ readonly code: 'off-board' | 'no-plant' } & Tile)
  | { readonly code: 'plant-not-offered'; readonly plant: PlantType }
  | ({ readonly code: 'tile-taken'; readonly plant: PlantType } & Tile)
  | { readonly code: 'not-enough-sun'; readonly plant: PlantType; readonly cost: number; readonly sun: number };

export interface Played {
  readonly state: State;
  readonly events: readonly LawnEvent[];
}

/** The state after one more turn, and what happened in it. The state given is left as it was. */
export function play(state: State, move: Move): Result<Played, Refusal> {
  const refusal = refusalOf(state, move);
  if (refusal) return fail(refusal);
  const next = copyState(state);
  const events: LawnEvent[] = [];
  step(next, move, events);
  return ok({ state: next, events });
}

/** The first check that the move fails, if any. */
export function refusalOf(state: State, move: Move): Refusal | undefined {
  if (isOver(state)) return { code: 'game-over' };
  if (move.kind === 'skip') return undefined;
  if (movesLeft(state) === 0) return { code: 'no-moves-left' };

  const { x, y } = move;
  if (!isOnBoard(move)) return { code: 'off-board', x, y };
  const occupant = laneAt(state, y).plants[x];
  if (move.kind === 'remove') return occupant ? undefined : { code: 'no-plant', x, y };

  const { plant } = move;
  if (!state.level.plants.includes(plant)) return { code: 'plant-not-offered', plant };
  if (occupant) return { code: 'tile-taken', plant: occupant.type, x, y };
  const { cost } = PLANTS[plant];
  return cost > state.sun ? { code: 'not-enough-sun', plant, cost, sun: state.sun } : undefined;
}

/** Every move that `play` would accept: skip, then the placements, then the removals. */
export function legalMoves(state: State): Move[] {
  const placements = state.level.plants.flatMap((plant) =>
    ALL_TILES.map(({ x, y }): Move => ({ kind: 'place', plant, x, y })),
  );
  const removals = ALL_TILES.map(({ x, y }): Move => ({ kind: 'remove', x, y }));
  return [SKIP, ...placements, ...removals].filter((move) => !refusalOf(state, move));
}

/** The plants on offer that there is the sun for, and a move. */
export function affordablePlants(state: State): PlantType[] {
  if (movesLeft(state) === 0) return [];
  return state.level.plants.filter((plant) => PLANTS[plant].cost <= state.sun);
}
