// How a duel stands, as both front ends tell it.
import type { Duel } from './duels.ts';

/** With this many seconds left, whoever has not thrown is told. */
export const LAST_CALL_SECONDS = 10;

/** Whether `you` or the `opponent` must throw next, or the opponent's `seat`, or `your-seat` in a rematch, is free. */
export type Awaited = 'you' | 'opponent' | 'seat' | 'your-seat';

export function awaitedIn({ status, seated, started, thrown }: Duel): Awaited | null {
  if (status !== 'playing') return null;
  if (!started) return seated ? 'seat' : 'your-seat';
  return thrown === null ? 'you' : 'opponent';
}

export function needsYou(duel: Duel): boolean {
  const awaited = awaitedIn(duel);
  return awaited === 'you' || awaited === 'your-seat';
}

export type Stoppage =
  `${'you' | 'rival'}-${'timeout' | 'resigned'}` | 'both-absent' | 'unanswered' | 'cancelled' | 'endless';

/** Why a duel ended without being played out, which its score alone would not explain. */
export function stoppageOf({ ending, status, started }: Pick<Duel, 'ending' | 'status' | 'started'>): Stoppage | null {
  if (ending === null || ending === 'played') return null;
  if (ending === 'cancelled' || ending === 'endless') return ending;
  if (status === 'void') return started ? 'both-absent' : 'unanswered';
  return `${status === 'won' ? 'rival' : 'you'}-${ending}`;
}

export function secondsUntil(deadline: number): number {
  return Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
}

const UNITS = [
  ['h', 3600],
  ['min', 60],
] as const;

/** In the largest unit of which it has at least two, rounded up. */
export function formatTimeLeft(seconds: number): string {
  const [symbol, length] = UNITS.find(([, each]) => seconds >= 2 * each) ?? ['s', 1];
  return `${Math.ceil(seconds / length)} ${symbol}`;
}
