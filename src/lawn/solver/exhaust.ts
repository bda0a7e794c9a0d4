// Tries every line of a small game, depth first, without searching any position twice.
import { ALL_COLUMNS, LAST_COLUMN } from '../board.ts';
import { type Move, SKIP } from '../moves.ts';
import { PLANT_RULES } from '../plants.ts';
import { affordablePlants } from '../play.ts';
import { copyState, keyOf, laneAt, movesLeft, type State } from '../state.ts';
import { step } from '../turn.ts';
import type { Budget } from './budget.ts';
import { winningLastMoves } from './last-move.ts';
import { givesSun } from './roles.ts';
import { lastColumnsInPlay, lastUsefulColumn, type Shortcuts, shortcutsFor } from './shortcuts.ts';

/** A line that wins, with skips after it; `lost` if every line loses; `open` if the work ran out; `too-big` if more work wouldn't help. */
type Finding = Move[] | 'lost' | 'open' | 'too-big';

interface Frame {
  readonly state: State;
  /** The move that led here. */
  readonly move: Move;
  /** Whether at most one move is left, which `winningLastMoves` then decides at once. */
  readonly isLast: boolean;
  /** The last is tried first. */
  readonly untried: Move[];
}

const DEEPEST = 300;
const BYTES_AN_ENTRY = 70;
/** A position on the stack takes about this many times the bytes of its key. */
const STATE_TO_KEY = 20;
/** Copying and looking up a position takes about as long as this many turns. */
const WORK_A_POSITION = 4;

export class Exhaustion {
  readonly #shortcuts: Shortcuts;
  readonly #stack: Frame[] = [];
  /** More sun never hurts, so a position is searched again only when it is met with more. */
  readonly #mostSunSeen = new Map<string, number>();
  #tableBytes = 0;
  #stackBytes = 0;

  constructor(start: State) {
    this.#shortcuts = shortcutsFor(start);
    this.#enter(start, SKIP);
  }

  /** Goes on from where it last stopped. */
  advance(work: number, mostBytes: number, budget: Budget): Finding {
    const stack = this.#stack;
    const lastWork = budget.work + work;
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      if (stack.length > DEEPEST || this.#tableBytes + this.#stackBytes > mostBytes) return 'too-big';
      if (budget.work >= lastWork || budget.isSpent) return 'open';
      if (top.isLast) {
        const [move] = winningLastMoves(top.state, budget);
        if (move) return this.#lineEndingIn(move);
        if (budget.isSpent) return 'open';
      }
      const move = top.untried.pop();
      if (!move) {
        stack.pop();
        continue;
      }
      const next = copyState(top.state);
      step(next, move);
      budget.spend(next, WORK_A_POSITION);
      if (next.status === 'won') return this.#lineEndingIn(move);
      if (next.status === 'playing') this.#enter(next, move);
    }
    return 'lost';
  }

  #lineEndingIn(move: Move): Move[] {
    return [...this.#stack.slice(1).map((frame) => frame.move), move];
  }

  #enter(state: State, move: Move): void {
    const key = keyOf(state, this.#shortcuts.inPlay);
    const seen = this.#mostSunSeen.get(key);
    if (seen !== undefined && seen >= state.sun) return;
    this.#mostSunSeen.set(key, state.sun);
    const isLast = (movesLeft(state) ?? Infinity) <= 1;
    this.#stack.push({ state, move, isLast, untried: isLast ? [] : distinctMoves(state, this.#shortcuts).reverse() });
    if (seen === undefined) this.#tableBytes += key.length + BYTES_AN_ENTRY;
    this.#stackBytes = this.#stack.length * key.length * STATE_TO_KEY;
  }
}

/** Every legal move, but for those that can't do better than another one here. */
function distinctMoves(state: State, shortcuts: Shortcuts): Move[] {
  const moves: Move[] = [SKIP];
  const affordable = affordablePlants(state);
  const lastColumns = lastColumnsInPlay(state, shortcuts);
  for (const y of shortcuts.inPlay) {
    const { plants } = laneAt(state, y);
    for (const plant of affordable) {
      const last = givesSun(plant) ? LAST_COLUMN : lastUsefulColumn(PLANT_RULES[plant], y, lastColumns);
      for (const x of ALL_COLUMNS) if (x <= last && !plants[x]) moves.push({ kind: 'place', plant, x, y });
    }
    for (const x of ALL_COLUMNS) if (plants[x]) moves.push({ kind: 'remove', x, y });
  }
  // Where only sun matters, every tile is as good as another.
  const farm = state.lanes.find(({ y, plants }) => !shortcuts.inPlay.includes(y) && plants.includes(null));
  for (const plant of affordable) {
    if (farm && givesSun(plant)) moves.push({ kind: 'place', plant, x: farm.plants.indexOf(null), y: farm.y });
  }
  return moves;
}
