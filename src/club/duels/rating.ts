import { rate, rating } from 'openskill';
import type { PersonRow } from '../data/tables.ts';

export type Rating = Pick<PersonRow, 'mu' | 'sigma' | 'rating'>;

const NEWCOMER = rating();
const SHOWN = { first: 1000, pointsForMu: 20 };

/** What is shown follows the estimate itself, and not openskill's cautious one, which a loss can raise. */
function withShown({ mu, sigma }: typeof NEWCOMER): Rating {
  return { mu, sigma, rating: Math.round(SHOWN.first + SHOWN.pointsForMu * (mu - NEWCOMER.mu)) };
}

export const FIRST_RATING = withShown(NEWCOMER);

export function afterDuel(winner: Rating, loser: Rating): { readonly winner: Rating; readonly loser: Rating } {
  const [[won], [lost]] = rate([[winner], [loser]]);
  return { winner: withShown(won), loser: withShown(lost) };
}
