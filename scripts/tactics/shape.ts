// Makes one sound tactic. Drawing positions until one is sound would take a census for each, so this starts from a
// line that wins, and changes the position until no other idea does. Only the rivals found so far are replayed.
import type { Random } from '../../src/core/random.ts';
import type { Move } from '../../src/lawn/moves.ts';
import { legalMoves } from '../../src/lawn/play.ts';
import { PLANT_TYPES } from '../../src/lawn/roster.ts';
import { Budget } from '../../src/lawn/solver/budget.ts';
import { positionAfter, replay } from '../../src/lawn/solver/line.ts';
import { type State, startOf } from '../../src/lawn/state.ts';
import { ideaOf } from '../../src/lawn/tactics/idea.ts';
import type { Position } from '../../src/lawn/tactics/notation.ts';
import { examineTactic, rivalWin } from '../../src/lawn/tactics/soundness.ts';
import { ZOMBIES } from '../../src/lawn/zombies.ts';
import type { Brief } from './brief.ts';
import { costOf, type Draft, Drafter, positionOf } from './draft.ts';
import { countFlaws, type Demands, levelOf } from './flaws.ts';

type Line = readonly Move[];

export interface Shaped {
  readonly position: Position;
  readonly wins: readonly Line[];
}

/** How many changes in a row may fail to help. */
const PATIENCE = 600;
const MOST_ROUNDS = 40;
/** Work, not time, so that a seed gives the same tactic on any machine. */
export const LIMITS = { work: 20_000_000 };

export function shapeTactic(brief: Brief, random: Random): Shaped | undefined {
  const drafter = new Drafter(brief, random);
  const budget = new Budget(LIMITS, 0);
  const rivals: Line[] = [];
  const demands = { rivals, aim: brief.aim };
  let draft = drafter.draw();
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const mended = mend(draft, drafter, demands);
    if (!mended) return undefined;
    draft = tighten(mended, demands);
    const level = levelOf(draft);
    const rival = nearRival(startOf(level), draft.line) ?? rivalWin(level, draft.line, budget);
    if (budget.isSpent) return undefined;
    if (!rival) return trim(draft);
    // The cheaper of two ideas is the easier to keep: with only the sun for it, the other can't be played.
    const isCheaper =
      rival.length === brief.moves && plantsIn(rival) === plantsIn(draft.line) && costOf(rival) < costOf(draft.line);
    rivals.unshift(isCheaper ? draft.line : rival);
    if (isCheaper) draft = { ...draft, line: rival };
  }
  return undefined;
}

const plantsIn = (line: Line): number => line.filter(({ kind }) => kind === 'place').length;

/** Takes any change that leaves no more flaws, until there is none. */
function mend(start: Draft, drafter: Drafter, demands: Demands): Draft | undefined {
  let [draft, flaws] = [start, countFlaws(start, demands, Infinity)];
  for (let stalled = 0; stalled < PATIENCE && flaws > 0; stalled++) {
    const changed = drafter.change(draft);
    const changedFlaws = countFlaws(changed, demands, flaws);
    if (changedFlaws < flaws) stalled = 0;
    if (changedFlaws <= flaws) [draft, flaws] = [changed, changedFlaws];
  }
  return flaws === 0 ? draft : undefined;
}

/** Makes each zombie as healthy as the line can bear. What is only just won has few rivals. */
function tighten(start: Draft, demands: Demands): Draft {
  let draft = start;
  for (const [index, { health = Infinity, ...zombie }] of start.standing.entries()) {
    const full = ZOMBIES[zombie.type].health;
    for (let tried = full; tried > health; tried--) {
      const standing = draft.standing.with(index, tried === full ? zombie : { ...zombie, health: tried });
      if (countFlaws({ ...draft, standing }, demands, 0) > 0) continue;
      draft = { ...draft, standing };
      break;
    }
  }
  return draft;
}

/** Takes away idle zombies, one at a time. */
function trim(draft: Draft): Shaped | undefined {
  const examined = examineTactic(levelOf(draft), LIMITS);
  if (!examined) return undefined;
  const [fault] = examined.faults;
  if (!fault) return { position: positionOf(draft, PLANT_TYPES), wins: examined.wins };
  if (fault.code !== 'idle-zombie') return undefined;
  const trimmed = { ...draft, standing: draft.standing.filter((zombie) => zombie !== fault.zombie) };
  return countFlaws(trimmed, { rivals: [] }, 0) === 0 ? trim(trimmed) : undefined;
}

/** Most rivals differ from the line in one move, and are found here for a hundredth of a census. */
function nearRival(start: State, line: Line): Line | undefined {
  const idea = ideaOf(line);
  for (const index of line.keys()) {
    const state = positionAfter(start, line.slice(0, index));
    for (const move of legalMoves(state)) {
      const other = line.with(index, move);
      if (replay(state, other.slice(index)) && ideaOf(other) !== idea) return other;
    }
  }
  return undefined;
}
