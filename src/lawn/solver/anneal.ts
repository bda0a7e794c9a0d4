import type { Random } from '../../core/random.ts';
import type { State } from '../state.ts';
import type { Budget } from './budget.ts';
import { mutate } from './mutate.ts';
import type { Plan } from './plan.ts';
import { type Outcome, Rehearsal } from './rehearsal.ts';

export interface Temper {
  /** The temperatures at the start and the end: about how much worse a plan may be and still be taken up. */
  readonly hot: number;
  readonly cold: number;
  /** What a turn adds to a plan's cost. */
  readonly turnCost: number;
}

interface Annealing extends Temper {
  readonly start: State;
  /** It sets out from the best of these. */
  readonly plans: readonly Plan[];
  readonly work: number;
  /** Hears of each winning plan that is taken up, and says whether to stop. */
  readonly onWin: (outcome: Outcome) => boolean;
}

/** Simulated annealing over plans. Gives the cheapest that it met. */
export function anneal(annealing: Annealing, random: Random, budget: Budget): Outcome | undefined {
  const { start, plans, work, hot, cold, turnCost, onWin } = annealing;
  const rehearsal = new Rehearsal(start, turnCost, budget);
  let current: Outcome | undefined;
  for (const plan of plans) current = rehearsal.play(plan, current?.cost ?? Infinity) ?? current;
  if (!current || (current.isWon && onWin(current)) || start.level.plants.length === 0) return current;
  rehearsal.keep(current);

  let best = current;
  const positionBefore = (index: number): State => rehearsal.positionBefore(index);
  const endsAt = budget.work + work;
  while (budget.work < endsAt && !budget.isSpent) {
    const temperature = cold + ((hot - cold) * (endsAt - budget.work)) / work;
    // Drawing the tolerance first lets a bad plan be dropped as soon as it exceeds it.
    const ceiling: number = current.cost - temperature * Math.log(1 - random.fraction());
    const outcome = rehearsal.play(mutate(current, positionBefore, random), ceiling);
    if (!outcome) continue;
    current = outcome;
    rehearsal.keep(outcome);
    if (outcome.cost < best.cost) best = outcome;
    if (outcome.isWon && onWin(outcome)) break;
  }
  return best;
}
