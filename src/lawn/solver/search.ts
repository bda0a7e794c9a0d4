import { pick, type Random, seededRandom } from '../../core/random.ts';
import type { Move } from '../moves.ts';
import { copyState, type State } from '../state.ts';
import { anneal } from './anneal.ts';
import type { Budget } from './budget.ts';
import { compareWins, positionAfter, replay, tidy, trim, type Win } from './line.ts';
import { draftPlan } from './opening.ts';
import { lineOf, type Plan, planOf } from './plan.ts';
import { Prover } from './proof.ts';
import type { Outcome } from './rehearsal.ts';
import { T } from './tune.ts';

const DRAFTS = 8;
const LONGEST_ROUND = 8_000_000;
/** Proofs get this much work for each unit that the search for a win gets. */
const PROOF_SHARE = 0.15;
/** Improving stops after this much work without a gain, for each turn of the win. */
const PATIENCE = 60_000;

/** The search for a win from one position, in ever longer rounds. It can be left and taken up again. */
export class Search {
  /** The best win so far. */
  win: Win | undefined;
  /** Whether the position is proven lost. */
  isLost: boolean;
  readonly #start: State;
  readonly #budget: Budget;
  readonly #random: Random;
  readonly #prover: Prover;
  #leads: Plan[] = [[]];
  #roundWork = T.first;

  constructor(start: State, seed: string, budget: Budget) {
    this.#start = start;
    this.#budget = budget;
    this.#random = seededRandom(seed);
    this.#prover = new Prover(start);
    this.isLost = start.status === 'lost';
    if (start.status === 'won') this.#offer([]);
  }

  /** Takes a line as the win if it is one, and otherwise as a plan to set out from. */
  suggest(line: readonly Move[], turnsPlayed = this.#start.turn): void {
    if (turnsPlayed === this.#start.turn) this.#offer(line);
    const plan = planOf(line, turnsPlayed).filter(
      ({ action }) => action.kind === 'remove' || this.#start.level.plants.includes(action.plant),
    );
    this.#leads.push(plan);
  }

  /** Searches until there is a win or a proof, or `shouldPause` says so between two rounds. */
  findWin(shouldPause: () => boolean = () => false): Win | undefined {
    const budget = this.#budget;
    while (!this.win && !this.isLost && !budget.isSpent) {
      const work = this.#nextRound();
      const drafts = Array.from({ length: DRAFTS }, () => draftPlan(this.#start, this.#random, budget));
      const plans = [...this.#leads, ...drafts];
      const onWin = (outcome: Outcome): boolean => this.#offerOutcome(outcome);
      const annealing = { start: this.#start, plans, work, hot: T.hot, cold: T.cold, turnCost: T.turn, onWin };
      const best = anneal(annealing, this.#random, budget);
      if (best) this.#leads = [best.plan];
      if (!this.win) this.#tryProof(work * PROOF_SHARE);
      if (shouldPause()) break;
    }
    return this.win;
  }

  /** Looks for a better win until the budget is spent or it stops finding any. */
  improve(): void {
    const budget = this.#budget;
    this.#roundWork = T.first;
    this.polish();
    let gainedAt = budget.work;
    for (let before = this.win; before && !budget.isSpent; before = this.win) {
      const isPerfect = before.actions === 0 && this.#start.level.plants.length === 0;
      if (isPerfect || budget.work - gainedAt >= PATIENCE * before.turns) return;
      const start = this.#withFewerMowers(before);
      const plans = [planOf(before.line, start.turn)];
      const onWin = (outcome: Outcome): boolean => this.#offerOutcome(outcome) && false;
      const work = this.#nextRound();
      anneal({ start, plans, work, hot: T.ihot, cold: T.icold, turnCost: T.iturn, onWin }, this.#random, budget);
      if (this.win === before) continue;
      this.polish();
      gainedAt = budget.work;
    }
  }

  /** Rids the win of needless and odd-looking moves. */
  polish(): void {
    if (!this.win) return;
    const allowance = this.#budget.overtime();
    this.win = trim(this.#start, tidy(this.#start, trim(this.#start, this.win, allowance), allowance), allowance);
  }

  #nextRound(): number {
    const work = this.#roundWork;
    this.#roundWork = Math.min(LONGEST_ROUND, work * T.growth);
    return work;
  }

  /** The start with only the mowers that the win uses, and mostly one fewer, so that doing without has a slope too. */
  #withFewerMowers(win: Win): State {
    const start = copyState(this.#start);
    const end = positionAfter(start, win.line);
    for (const lane of start.lanes) if (end.lanes[lane.y]?.hasMower) lane.hasMower = false;
    const used = start.lanes.filter((lane) => lane.hasMower);
    if (used.length > 0 && this.#random.below(3) > 0) pick(this.#random, used).hasMower = false;
    return start;
  }

  #tryProof(work: number): void {
    const finding = this.#prover.advance(work, this.#budget);
    if (finding === 'lost') this.isLost = true;
    else for (const line of finding) this.#offer(line);
  }

  #offerOutcome({ plan, takenOn, lastTurn, mowersUsed }: Outcome): boolean {
    const { turn } = this.#start;
    const figures = { mowersUsed, turns: lastTurn - turn, actions: plan.length };
    if (!this.win || compareWins(figures, this.win) < 0) this.#offer(lineOf(plan, takenOn, turn));
    return this.win !== undefined;
  }

  /** The one way to a win: by replay. */
  #offer(line: readonly Move[]): void {
    const win = replay(this.#start, line, this.#budget);
    if (win && (!this.win || compareWins(win, this.win) < 0)) this.win = win;
  }
}
