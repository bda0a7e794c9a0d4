// What a plant does in a line, found by playing the line and watching.
import { isSameTile, type Tile } from '../board.ts';
import type { LawnEvent, PlantRef, ZombieRef } from '../events.ts';
import type { Move } from '../moves.ts';
import type { PlantType } from '../plants.ts';
import { copyState, laneAt, type State } from '../state.ts';
import { step } from '../turn.ts';

type PlantEvent = Extract<LawnEvent, { readonly plant: PlantRef }>;

/** An event in which the plant has a part. */
export interface Deed {
  readonly event: PlantEvent;
  /** 0 is the line's first turn. */
  readonly inTurns: number;
  /** Its place among that turn's events. */
  readonly index: number;
  /** What the zombie that it shot, or that bit it, did because of that. */
  readonly sequel: LawnEvent | undefined;
}

/** The deeds of the plant that is on a tile once the line's first move is made, until it is gone. */
export function* deedsOf(tile: Tile, start: State, line: readonly Move[]): Generator<Deed> {
  for (const { events, inTurns, state } of turnsOf(start, line)) {
    for (const [index, event] of events.entries()) {
      if (hasPartIn(tile, event)) yield { event, inTurns, index, sequel: sequelOf(index, events) };
    }
    if (!laneAt(state, tile.y).plants[tile.x]) return;
  }
}

export function eventsOf<Kind extends PlantEvent['kind']>(
  deeds: readonly Deed[],
  kind: Kind,
): (PlantEvent & { kind: Kind })[] {
  return deeds.map(({ event }) => event).filter((event): event is PlantEvent & { kind: Kind } => event.kind === kind);
}

/** The plant that next wounds or turns a zombie where a deed has sent it, before anything sends it on. */
export function nextToStrike(
  zombie: ZombieRef,
  deed: Deed,
  start: State,
  line: readonly Move[],
): PlantType | undefined {
  const isIt = ({ id }: ZombieRef): boolean => id === zombie.id;
  for (const { events, inTurns } of turnsOf(start, line)) {
    if (inTurns < deed.inTurns) continue;
    for (const [index, event] of events.entries()) {
      const met =
        'zombies' in event ? event.zombies.find(isIt) : 'zombie' in event && isIt(event.zombie) && event.zombie;
      if (!met || (inTurns === deed.inTurns && (index <= deed.index || met.y !== zombie.y))) continue;
      if (met.y !== zombie.y || event.kind === 'sprang' || event.kind === 'died') return undefined;
      if (event.kind === 'shot' || event.kind === 'spiked' || event.kind === 'exploded') return event.plant.type;
      if (event.kind === 'bit-plant' && sequelOf(index, events)?.kind === 'hypnotized') return event.plant.type;
    }
  }
  return undefined;
}

function* turnsOf(
  start: State,
  line: readonly Move[],
): Generator<{ events: LawnEvent[]; inTurns: number; state: State }> {
  const state = copyState(start);
  for (const [inTurns, move] of line.entries()) {
    const events: LawnEvent[] = [];
    step(state, move, events);
    yield { events, inTurns, state };
  }
}

function hasPartIn(tile: Tile, event: LawnEvent): event is PlantEvent {
  if (!('plant' in event)) return false;
  return isSameTile(event.plant, tile) || ('through' in event && !!event.through && isSameTile(event.through, tile));
}

/** A zombie answers a shot or its own bite before it does anything else. */
function sequelOf(index: number, events: readonly LawnEvent[]): LawnEvent | undefined {
  const cause = events[index];
  if (cause?.kind !== 'shot' && cause?.kind !== 'bit-plant') return undefined;
  const next = events.find(
    (event, at) => at > index && 'zombie' in event && event.zombie.id === cause.zombie.id && !SUFFERED.has(event.kind),
  );
  return next?.kind === 'sidestepped' || next?.kind === 'hypnotized' ? next : undefined;
}

const SUFFERED: ReadonlySet<LawnEvent['kind']> = new Set(['shot', 'chilled', 'enraged']);
