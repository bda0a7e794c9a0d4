// What skipping would bring about. It is found by playing ahead on a copy, so no rule is stated here again.
import { HOUSE } from './board.ts';
import type { EventLog, LawnEvent } from './events.ts';
import { MOST_TURNS } from './level/level.ts';
import { SKIP } from './moves.ts';
import { PLANTS } from './plants.ts';
import { affordablePlants } from './play.ts';
import { copyState, isOver, laneAt, movesLeft, mowersUsed, type State } from './state.ts';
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
  const future = copyState(state);
  const found: Threat[] = [];
  for (let inTurns = 1; inTurns <= turnsAhead && !isOver(future); inTurns++) {
    // The lanes tell what the events would, and a crowd's events cost many times its turn.
    const hadMower = future.lanes.map((lane) => lane.hasMower);
    step(future, SKIP);
    for (const { y, hasMower, zombies } of future.lanes) {
      if (hadMower[y] && !hasMower) found.push({ y, loses: 'mower', inTurns });
      if (isOver(future) && zombies.some(({ x }) => x === HOUSE)) found.push({ y, loses: 'game', inTurns });
    }
  }
  return found;
}

export type WaitReason = 'game-over' | 'threat' | 'bitten' | 'arrival' | 'affordable' | 'last-move';

export interface Wait {
  readonly turns: number;
  readonly reason: WaitReason;
}

/** How many skips, one at least, until something needs the player. With no move left, nothing does before the end. */
export function planWait(state: State): Wait {
  const future = copyState(state);
  const affordable = affordablePlants(state).length;
  for (let turns = 1; ; turns++) {
    const events: EventLog = movesLeft(future) === 0 ? undefined : [];
    step(future, SKIP, events);
    if (isOver(future) || future.turn >= MOST_TURNS) return { turns, reason: 'game-over' };
    if (!events || movesLeft(future) === 0) continue;
    if (threats(future, 1).length > 0) return { turns, reason: 'threat' };
    if (events.some((event) => isFirstBite(event, state))) return { turns, reason: 'bitten' };
    if (events.some((event) => event.kind === 'arrived')) return { turns, reason: 'arrival' };
    if (affordablePlants(future).length > affordable) return { turns, reason: 'affordable' };
    if (movesLeft(future) === 1) return { turns, reason: 'last-move' };
  }
}

export interface Finish {
  readonly turns: number;
  /** The mowers that finishing would use up. */
  readonly mowers: number;
}

/** The rest of the game, if skipping alone wins it within `turnsAhead`. */
export function planFinish(state: State, turnsAhead = MOST_TURNS): Finish | undefined {
  if (isOver(state)) return undefined;
  const future = copyState(state);
  const lastTurn = Math.min(MOST_TURNS, state.turn + turnsAhead);
  while (!isOver(future) && future.turn < lastTurn) step(future, SKIP);
  if (future.status !== 'won') return undefined;
  return { turns: future.turn - state.turn, mowers: mowersUsed(future) - mowersUsed(state) };
}

function isFirstBite(event: LawnEvent, before: State): boolean {
  if (event.kind !== 'bit-plant') return false;
  const { type, x, y } = event.plant;
  return laneAt(before, y).plants[x]?.hp === PLANTS[type].health;
}
