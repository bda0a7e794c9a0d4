import type { Lane } from '../lane.ts';
import type { Move } from '../moves.ts';
import type { PlantType } from '../plants.ts';
import { copyState, isOver, type State } from '../state.ts';
import { step } from '../turn.ts';

/** Answers a position with a legal move. */
export type AutoPlayer = (state: State) => Move;

/** A player can stall for ever by replanting under a zombie. */
const LONGEST_GAME = 300;

/** The position in which the player's game ends, or is given up. */
export function playOut(start: State, player: AutoPlayer, lastTurn = LONGEST_GAME): State {
  const state = copyState(start);
  while (!isOver(state) && state.turn < lastTurn) step(state, player(state));
  return state;
}

export function wins(start: State, player: AutoPlayer): boolean {
  return playOut(start, player).status === 'won';
}

export function hostileHealth({ lanes }: State): number {
  let health = 0;
  for (const { zombies } of lanes) for (const { hp, hypnotized } of zombies) if (!hypnotized) health += hp;
  return health;
}

export function count({ plants }: Lane, type: PlantType): number {
  return plants.filter((plant) => plant?.type === type).length;
}
