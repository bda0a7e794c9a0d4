import file from '../../../levels/tactics/bank.tsv?raw';
import { parseTactics, type Tactic } from './notation.ts';

let bank: readonly Tactic[] | undefined;

/** The training bank, from the easiest. */
export function allTactics(): readonly Tactic[] {
  bank ??= parseTactics(file);
  return bank;
}

export function findTactic(id: string): Tactic | undefined {
  return allTactics().find((tactic) => tactic.id === id);
}
