// A player's rating is worked out from their tries, and never stored.
import rate from 'glicko2-lite';
import type { StoredTry } from '../records.ts';

export interface Rating {
  readonly rating: number;
  /** Whether so few tactics have been tried that it will still move a long way. */
  readonly isProvisional: boolean;
}

const NEWCOMER = { rating: 900, rd: 250, vol: 0.06 };
/** A tactic's own rating is only an estimate. */
const TACTIC_DEVIATION = 100;
const SETTLED_DEVIATION = 110;

/** What counts: the first thing that the player ever did at each tactic. A hint or a surrender counts as a failure. */
export function ratedTries(tries: readonly StoredTry[]): StoredTry[] {
  const firsts = new Map<string, StoredTry>();
  for (const tried of tries) if (!firsts.has(tried.puzzle)) firsts.set(tried.puzzle, tried);
  return [...firsts.values()];
}

/** The rating at the start, and after each rated try. */
export function ratingHistory(tries: readonly StoredTry[]): Rating[] {
  let now = NEWCOMER;
  const history = [now];
  for (const { rating, outcome } of ratedTries(tries)) {
    now = rate(now.rating, now.rd, now.vol, [[rating, TACTIC_DEVIATION, Number(outcome === 'solved')]]);
    history.push(now);
  }
  return history.map(({ rating, rd }) => ({ rating: Math.round(rating), isProvisional: rd > SETTLED_DEVIATION }));
}

export function ratingOf(tries: readonly StoredTry[]): Rating {
  return ratingHistory(tries).at(-1) as Rating;
}
