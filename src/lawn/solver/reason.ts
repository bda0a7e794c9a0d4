// Why a hinted move is made. The line is played and watched, so a reason says only what really happens in it.
import type { LawnEvent, PlantRef } from '../events.ts';
import type { Move } from '../moves.ts';
import { PLANTS, type PlantType } from '../plants.ts';
import { copyState, type State } from '../state.ts';
import { step } from '../turn.ts';
import type { ZombieType } from '../zombies.ts';

interface Target {
  readonly zombie: ZombieType;
  readonly lane: number;
}

/** `inTurns` counts from the hinted move: 0 is its own turn. */
export type HintReason =
  | { readonly kind: 'makes-sun'; readonly amount: number }
  | ({ readonly kind: 'shoots'; readonly chills: boolean; readonly isOnLawn: boolean } & Target)
  | ({ readonly kind: 'blocks'; readonly turns: number } & Target)
  | ({ readonly kind: 'explodes'; readonly victims: number; readonly inTurns: number } & Target)
  | ({ readonly kind: 'hypnotizes' } & Target)
  | { readonly kind: 'makes-room'; readonly plant: PlantType }
  | { readonly kind: 'clears-the-way'; readonly lane: number }
  | { readonly kind: 'saving-up' | 'too-early'; readonly plant: PlantType; readonly inTurns: number }
  | { readonly kind: 'digging-later'; readonly inTurns: number }
  | { readonly kind: 'nothing-more'; readonly turns: number }
  | { readonly kind: 'in-reserve' };

type Placement = Extract<Move, { kind: 'place' }>;

/** The reason for the first move of a winning line. */
export function explainHint(state: State, line: readonly Move[]): HintReason {
  const [move] = line;
  if (!move || move.kind === 'skip') return explainSkip(state, line);
  if (move.kind === 'place') return explainPlacement(state, move, line);
  const successor = line.find((later) => later.kind === 'place' && later.x === move.x && later.y === move.y);
  return successor?.kind === 'place'
    ? { kind: 'makes-room', plant: successor.plant }
    : { kind: 'clears-the-way', lane: move.y };
}

function explainSkip(state: State, line: readonly Move[]): HintReason {
  const inTurns = line.findIndex((move) => move.kind !== 'skip');
  const next = line[inTurns];
  if (!next) return { kind: 'nothing-more', turns: line.length };
  if (next.kind !== 'place') return { kind: 'digging-later', inTurns };
  return { kind: PLANTS[next.plant].cost > state.sun ? 'saving-up' : 'too-early', plant: next.plant, inTurns };
}

function explainPlacement(state: State, move: Placement, line: readonly Move[]): HintReason {
  const kind = PLANTS[move.plant];
  const lane = move.y;
  const bittenIn = new Set<number>();
  let biter: ZombieType | undefined;
  let amount = 0;
  for (const [event, inTurns] of lifeOf(move, state, line)) {
    if (event.kind === 'sun-made') amount += event.amount;
    else if (event.kind === 'shot') {
      const chills = kind.role === 'shooter' && kind.chills;
      const isOnLawn = event.zombie.id < state.nextZombieId;
      return { kind: 'shoots', zombie: event.zombie.type, lane, chills, isOnLawn };
    } else if (event.kind === 'exploded' && event.zombies[0]) {
      return { kind: 'explodes', zombie: event.zombies[0].type, lane, victims: event.zombies.length, inTurns };
    } else if (event.kind === 'bit-plant') {
      if (kind.role === 'passive' && kind.hypnotizes) return { kind: 'hypnotizes', zombie: event.zombie.type, lane };
      biter ??= event.zombie.type;
      bittenIn.add(inTurns);
    }
  }
  // A sunflower that only pays for itself is there to be eaten.
  if (amount > (biter ? kind.cost : 0)) return { kind: 'makes-sun', amount };
  return biter ? { kind: 'blocks', zombie: biter, lane, turns: bittenIn.size } : { kind: 'in-reserve' };
}

/** What happens to the plant that the line places first, and when, until it is gone. */
function* lifeOf({ x, y }: Placement, start: State, line: readonly Move[]): Generator<[LawnEvent, number]> {
  const isIt = (plant: PlantRef): boolean => plant.x === x && plant.y === y;
  const state = copyState(start);
  for (const [inTurns, move] of line.entries()) {
    const events: LawnEvent[] = [];
    step(state, move, events);
    for (const event of events) if ('plant' in event && isIt(event.plant)) yield [event, inTurns];
    if (!state.lanes[y]?.plants[x]) return;
  }
}
