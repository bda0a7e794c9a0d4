import { pick, type Random, seededRandom } from '../../core/random.ts';
import type { Move } from '../moves.ts';
import { copyState, movesLeft, type State, zombiesRemaining } from '../state.ts';
import { anneal, type Temper } from './anneal.ts';
import type { Budget } from './budget.ts';
import { draftPlans } from './draft.ts';
import { compareWins, positionAfter, replay, tidy, trim, type Win } from './line.ts';
import { lineOf, type Plan, planOf } from './plan.ts';
import { Prover } from './proof.ts';
import type { Outcome } from './rehearsal.ts';

const ROUND_WORK = { first: 20_000, growth: 1.35, most: 8_000_000 };
/** One round in this many forgets the best plan so far, since a whole opening can be wrong. */
const FRESH_START_ODDS = 3;

const FINDING: Temper = { hot: 8, cold: 1.5, turnCost: 0 };
/** Mostly it presses hard on the turns; the last wanders, to reach wins of another shape. */
const IMPROVING: readonly Temper[] = [
  { hot: 0.6, cold: 0.1, turnCost: 1 },
  { hot: 2, cold: 0.3, turnCost: 3 },
  { hot: 3, cold: 0.5, turnCost: 5 },
  { hot: 4, cold: 0.5, turnCost: 1.5 },
];
/** Improving stops after this much work without a gain, for each turn of the win. */
const PATIENCE = 50_000;

/** Proofs get this much work for each unit that annealing gets: more where one is likelier to finish. */
const PROOF_SHARE = { twoMoves: 50, fewMoves: 4, fewZombies: 1.5, otherwise: 0.1 };
const FEW_MOVES = 4;
const FEW_ZOMBIES = 15;

/** The search for a win from one position, in ever longer rounds. */
export class Search {
  /** The best win so far. */
  win: Win | undefined;
  /** Whether the position is proven lost. */
  isLost: boolean;
  readonly #start: State;
  readonly #budget: Budget;
  readonly #random: Random;
  /** What the next round sets out from, beside its drafts. The empty plan only ever skips. */
  #leads: Plan[] = [[]];
  #roundWork = ROUND_WORK.first;

  constructor(start: State, seed: string, budget: Budget) {
    this.#start = start;
    this.#budget = budget;
    this.#random = seededRandom(seed);
    this.isLost = start.status === 'lost';
    if (start.status === 'won') this.#offer([]);
  }

  /** Takes a line as the win if it is one, and otherwise as a plan to set out from. It starts after `turnsPlayed`. */
  suggest(line: readonly Move[], turnsPlayed = this.#start.turn): void {
    if (turnsPlayed === this.#start.turn) this.#offer(line);
    const { plants } = this.#start.level;
    this.#leads.push(
      planOf(line, turnsPlayed).filter(({ action }) => action.kind === 'remove' || plants.includes(action.plant)),
    );
  }

  /** Searches until there is a win or a proof, or a round ends with `mostWork` done. */
  findWin({ mostWork = Infinity, skipProofs = false } = {}): Win | undefined {
    const [start, budget, random] = [this.#start, this.#budget, this.#random];
    const prover = skipProofs ? undefined : new Prover(start);
    const lastWork = budget.work + mostWork;
    const onWin = (outcome: Outcome): boolean => {
      this.#offerOutcome(outcome);
      return this.win !== undefined;
    };
    while (!this.win && !this.isLost && !budget.isSpent && budget.work <= lastWork) {
      const work = this.#nextRound();
      const drafts = draftPlans(start, work, random, budget);
      const best = anneal({ start, plans: [...this.#leads, ...drafts], work, ...FINDING, onWin }, random, budget);
      this.#leads = best && random.below(FRESH_START_ODDS) > 0 ? [best.plan] : [];
      if (prover && !this.win) this.#tryProof(prover, work);
    }
    return this.win;
  }

  /** Looks for a better win until the budget or `mostWork` is spent, or it stops finding any. */
  improve(mostWork = Infinity): void {
    const [budget, random] = [this.#budget, this.#random];
    const onWin = (outcome: Outcome): boolean => {
      this.#offerOutcome(outcome);
      return false;
    };
    this.#roundWork = ROUND_WORK.first;
    this.polish();
    if (this.#start.level.plants.length === 0 || movesLeft(this.#start) === 0) return;
    const lastWork = budget.work + mostWork;
    let gainedAt = budget.work;
    for (let win = this.win; win && !budget.isSpent; win = this.win) {
      const patience = Math.min(lastWork, gainedAt + PATIENCE * win.turns) - budget.work;
      if (patience <= 0) return;
      const start = this.#withFewerMowers(win);
      const work = Math.min(patience, this.#nextRound());
      anneal({ start, plans: [planOf(win.line, start.turn)], work, ...pick(random, IMPROVING), onWin }, random, budget);
      if (this.win === win) continue;
      this.polish();
      gainedAt = budget.work;
    }
  }

  /** Rids the win of needless and odd-looking moves. */
  polish(): void {
    if (!this.win) return;
    const [start, overtime] = [this.#start, this.#budget.overtime()];
    this.win = trim(start, tidy(start, trim(start, this.win, overtime), overtime), overtime);
  }

  #nextRound(): number {
    const work = this.#roundWork;
    this.#roundWork = Math.min(ROUND_WORK.most, work * ROUND_WORK.growth);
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

  #tryProof(prover: Prover, roundWork: number): void {
    const finding = prover.advance(roundWork * proofShare(this.#start), this.#budget);
    if (finding === 'lost') this.isLost = true;
    else for (const line of finding) this.#offer(line);
  }

  #offerOutcome({ plan, takenOn, lastTurn, mowersUsed }: Outcome): void {
    const { turn } = this.#start;
    const figures = { mowersUsed, turns: lastTurn - turn, actions: plan.length };
    if (!this.win || compareWins(figures, this.win) < 0) this.#offer(lineOf(plan, takenOn, turn));
  }

  /** The one way to a win: by replay. */
  #offer(line: readonly Move[]): void {
    const win = replay(this.#start, line, this.#budget);
    if (win && (!this.win || compareWins(win, this.win) < 0)) this.win = win;
  }
}

function proofShare(state: State): number {
  const moves = movesLeft(state) ?? Infinity;
  if (moves <= 2) return PROOF_SHARE.twoMoves;
  if (moves <= FEW_MOVES) return PROOF_SHARE.fewMoves;
  return zombiesRemaining(state) <= FEW_ZOMBIES ? PROOF_SHARE.fewZombies : PROOF_SHARE.otherwise;
}
