// What a tournament's throws tell beyond its scores.
import { GESTURES, GESTURES_OF, type Gesture, type Mode, score } from '../gestures.ts';
import { type Reading, readHabits } from '../habits.ts';
import type { MatchResult } from './tournament.ts';

/** Plenty to find a habit that matters. Reading every round would take longer than playing it. */
export const ROUNDS_READ = 3000;
/** Fewer of one match would be mostly its opening. */
const SHORTEST_STRETCH = 100;

const ZERO = '0'.charCodeAt(0);

function gestureAt(throws: string, index: number): Gesture {
  return GESTURES[throws.charCodeAt(index) - ZERO] ?? 'rock';
}

/** The first bot's net wins after each of these numbers of throws, which rise. A forfeit counts as it is scored. */
export function leadsAt({ throws = ['', ''], faults }: MatchResult, moments: readonly number[]): number[] {
  const [first, second] = throws;
  let [played, lead] = [0, 0];
  return moments.map((moment) => {
    for (; played < Math.min(moment, first.length); played++) {
      lead += score(gestureAt(first, played), gestureAt(second, played));
    }
    return lead + (moment - played) * (faults[0] ? -1 : 1);
  });
}

/** A match from one bot's seat. */
export interface Seat {
  readonly own: string;
  readonly theirs: string;
}

export interface Style {
  /** How often it threw each of the mode's gestures. */
  readonly counts: readonly number[];
  readonly reading: Reading;
}

export function styleOf(seats: readonly Seat[], mode: Mode): Style {
  const counts = GESTURES_OF[mode].map(() => 0);
  for (const { own } of seats) {
    for (let index = 0; index < own.length; index++) {
      const gesture = own.charCodeAt(index) - ZERO;
      counts[gesture] = (counts[gesture] ?? 0) + 1;
    }
  }
  return { counts, reading: readHabits(sampleOf(seats), mode) };
}

/** Stretches from evenly spaced matches, and from early and late in them. */
function sampleOf(seats: readonly Seat[]) {
  const played = seats.filter(({ own }) => own.length > 0);
  const count = Math.min(played.length, ROUNDS_READ / SHORTEST_STRETCH);
  return Array.from({ length: count }, (_, index) => {
    const { own = '', theirs = '' } = played[Math.floor((index * played.length) / count)] ?? {};
    const length = Math.min(own.length, Math.floor(ROUNDS_READ / count));
    const start = Math.floor((index * (own.length - length)) / count);
    return Array.from({ length }, (_, round) => ({
      player: gestureAt(own, start + round),
      computer: gestureAt(theirs, start + round),
    }));
  });
}
