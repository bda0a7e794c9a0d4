// What skipping would bring about. It is found by playing ahead on a copy, so no rule is stated here again.
import type { LawnEvent } from './events.ts';
import { MOST_TURNS } from './level/level.ts';
import { SKIP } from './moves.ts';
import { PLANTS } from './plants.ts';
import { affordablePlants } from './play.ts';
import { copyState, laneAt, mowersUsed, type State } from './state.ts';
import { step } from './turn.ts';

/** A lane that falls unless the player acts. */
export interface Threat {
  readonly y: number;
  readonly loses: 'mower' | 'game';
  /** 1 is the coming turn. */
  readonly inTurns: number;
}

export const WARNING_TURNS = 3;

export function threats(state: State, turnsAhead = WARNING_TURNS): Threat[] {
  // No zombie covers more than a tile a turn.
  const isAnyNear = state.lanes.some((lane) => lane.zombies.some((zombie) => zombie.x < turnsAhead));
  if (!isAnyNear) return [];

  const future = copyState(state);
  const found: Threat[] = [];
  for (let inTurns = 1; inTurns <= turnsAhead && future.status === 'playing'; inTurns++) {
    for (const event of skip(future)) {
      if (event.kind === 'mowed') found.push({ y: event.y, loses: 'mower', inTurns });
      if (event.kind === 'lost') found.push({ y: event.y, loses: 'game', inTurns });
    }
  }
  return found;
}

export type WaitReason = 'game-over' | 'threat' | 'bitten' | 'arrival' | 'affordable';

export interface Wait {
  readonly turns: number;
  readonly reason: WaitReason;
}

/** How many skips, one at least, until something needs the player. */
export function planWait(state: State): Wait {
  const future = copyState(state);
  const affordable = affordablePlants(state).length;
  for (let turns = 1; ; turns++) {
    const events = skip(future);
    if (future.status !== 'playing' || future.turn >= MOST_TURNS) return { turns, reason: 'game-over' };
    if (threats(future, 1).length > 0) return { turns, reason: 'threat' };
    if (events.some((event) => isFirstBite(event, state))) return { turns, reason: 'bitten' };
    if (events.some((event) => event.kind === 'arrived')) return { turns, reason: 'arrival' };
    if (affordablePlants(future).length > affordable) return { turns, reason: 'affordable' };
  }
}

export interface Finish {
  readonly turns: number;
  /** The mowers that finishing would use up. */
  readonly mowers: number;
}

/** The rest of the game, if skipping alone wins it within `turnsAhead`. */
export function planFinish(state: State, turnsAhead = MOST_TURNS): Finish | undefined {
  if (state.status !== 'playing') return undefined;
  const future = copyState(state);
  const lastTurn = Math.min(MOST_TURNS, state.turn + turnsAhead);
  while (future.status === 'playing' && future.turn < lastTurn) step(future, SKIP);
  if (future.status !== 'won') return undefined;
  return { turns: future.turn - state.turn, mowers: mowersUsed(future) - mowersUsed(state) };
}

function skip(state: State): LawnEvent[] {
  const events: LawnEvent[] = [];
  step(state, SKIP, events);
  return events;
}

function isFirstBite(event: LawnEvent, before: State): boolean {
  if (event.kind !== 'bit-plant') return false;
  const { type, x, y } = event.plant;
  return laneAt(before, y).plants[x]?.hp === PLANTS[type].health;
}
