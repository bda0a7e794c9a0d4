import { type Crowd, gather } from './crowds.ts';
import type { Arrival } from './level/level.ts';
import { currentWave, type State } from './state.ts';

/** Everything that arrives in one turn. */
export interface Batch {
  /** The turn of its wave, from 1. */
  readonly waveTurn: number;
  /** Known only in the current wave, since a later one starts when this is cleared. 1 is the coming turn. */
  readonly inTurns: number | null;
  /** By lane. */
  readonly groups: readonly Crowd[];
}

export interface ScheduledWave {
  /** From 1. */
  readonly wave: number;
  readonly batches: readonly Batch[];
}

/** Every zombie that is still to come. */
export function schedule(state: State): ScheduledWave[] {
  return [...wavesAhead(state)];
}

/** The first wave with any zombie still to come. */
export function upcomingWave(state: State): ScheduledWave | undefined {
  for (const wave of wavesAhead(state)) if (wave.batches.length > 0) return wave;
  return undefined;
}

/** The next zombies of the current wave. */
export function nextBatch(state: State): Batch | undefined {
  const [batch] = batchesOf(currentWave(state), state.arrived, state.waveTurn);
  return batch;
}

/** How much of the level's horde has been dealt with, from 0 to 1. */
export function progress(state: State): number {
  const total = state.level.waves.reduce((sum, wave) => sum + wave.length, state.level.standing?.length ?? 0);
  const hostile = state.lanes.reduce((sum, lane) => sum + lane.zombies.length - lane.turncoats.length, 0);
  return (state.nextZombieId - hostile) / total;
}

function* wavesAhead(state: State): Generator<ScheduledWave> {
  for (const [ahead, arrivals] of state.level.waves.slice(state.wave).entries()) {
    const batches = ahead === 0 ? batchesOf(arrivals, state.arrived, state.waveTurn) : batchesOf(arrivals, 0, null);
    yield { wave: state.wave + ahead + 1, batches: [...batches] };
  }
}

function* batchesOf(arrivals: readonly Arrival[], from: number, turnsPlayed: number | null): Generator<Batch> {
  let index = from;
  for (let first = arrivals[index]; first; first = arrivals[index]) {
    const start = index;
    while (arrivals[index]?.turn === first.turn) index++;
    yield {
      waveTurn: first.turn,
      inTurns: turnsPlayed === null ? null : first.turn - turnsPlayed,
      groups: gather(arrivals.slice(start, index)),
    };
  }
}
