import { SUN_PERIOD } from './plants.ts';

/** The sun that the lawn's plants give in each turn of the sun's period, so that a turn needn't visit them. */
export type Income = number[];

const NO_INCOME = Array.from({ length: SUN_PERIOD }, () => 0);

export function noIncome(): Income {
  return NO_INCOME.slice();
}

export function incomeIn(income: Income, turn: number): number {
  return income[turn % SUN_PERIOD] ?? 0;
}

/** Books an amount for this turn and every one that is a whole period from it. */
export function book(income: Income, turn: number, amount: number): void {
  income[turn % SUN_PERIOD] = incomeIn(income, turn) + amount;
}
