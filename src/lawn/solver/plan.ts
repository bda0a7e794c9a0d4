// The search works on plans, not lines: when one order of a plan changes, the later ones shift to suit the sun.
import { type Move, SKIP } from '../moves.ts';
import { laneAt, type State } from '../state.ts';

export type Action = Exclude<Move, { kind: 'skip' }>;

/** An action to take as soon as the orders before it are done and there is sun for it. */
export interface Order {
  readonly action: Action;
  /** The first turn of the game in which it may be taken. */
  readonly notBefore: number;
}

export type Plan = readonly Order[];

/** The plan that plays this line after `turnsPlayed` turns. */
export function planOf(line: readonly Move[], turnsPlayed: number): Plan {
  return line.flatMap((action, index) =>
    action.kind === 'skip' ? [] : { action, notBefore: turnsPlayed + index + 1 },
  );
}

/** The line in which each order is taken in the turn given for it. */
export function lineOf(plan: Plan, takenOn: readonly number[], turnsPlayed: number): Move[] {
  const line = Array<Move>((takenOn.at(-1) ?? turnsPlayed) - turnsPlayed).fill(SKIP);
  for (const [index, turn] of takenOn.entries()) line[turn - turnsPlayed - 1] = plan[index]?.action ?? SKIP;
  return line;
}

export function undated(order: Order): Order {
  return order.notBefore === 0 ? order : { action: order.action, notBefore: 0 };
}

/** The order as the lawn allows it: a plant whose tile is taken goes on the next free one in its lane. */
export function fitted(order: Order, state: State): Order | undefined {
  const { action, notBefore } = order;
  const { plants } = laneAt(state, action.y);
  if (action.kind === 'remove') return plants[action.x] ? order : undefined;
  if (!plants[action.x]) return order;
  let x = plants.indexOf(null, action.x);
  if (x < 0) x = plants.lastIndexOf(null);
  return x < 0 ? undefined : { action: { kind: 'place', plant: action.plant, x, y: action.y }, notBefore };
}
