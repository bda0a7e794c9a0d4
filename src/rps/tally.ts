import type { Outcome } from './gestures.ts';

/** Rounds, counted from the player's side. */
export interface Tally {
  readonly rounds: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

export const NO_ROUNDS: Tally = { rounds: 0, wins: 0, draws: 0, losses: 0 };

const COLUMN = { win: 'wins', draw: 'draws', lose: 'losses' } as const;

export function addRounds(tally: Tally, result: Outcome, count = 1): Tally {
  return { ...tally, rounds: tally.rounds + count, [COLUMN[result]]: tally[COLUMN[result]] + count };
}

export function tallyOf(results: readonly Outcome[]): Tally {
  return results.reduce((tally, result) => addRounds(tally, result), NO_ROUNDS);
}

export function addTallies(a: Tally, { wins, draws, losses }: Omit<Tally, 'rounds'>): Tally {
  return addRounds(addRounds(addRounds(a, 'win', wins), 'draw', draws), 'lose', losses);
}

/** Each count as a percentage of the rounds; all 0 before the first. */
export function percentages({ rounds, wins, draws, losses }: Tally): Omit<Tally, 'rounds'> {
  const percent = (count: number): number => (rounds === 0 ? 0 : (100 * count) / rounds);
  return { wins: percent(wins), draws: percent(draws), losses: percent(losses) };
}
