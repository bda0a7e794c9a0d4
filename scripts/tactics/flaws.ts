import { COLUMNS } from '../../src/lawn/board.ts';
import type { DealtLevel } from '../../src/lawn/level/level.ts';
import { type Move, SKIP } from '../../src/lawn/moves.ts';
import { refusalOf } from '../../src/lawn/play.ts';
import { PLANT_TYPES } from '../../src/lawn/roster.ts';
import { copyState, isOver, type State, startOf } from '../../src/lawn/state.ts';
import { ideaOf } from '../../src/lawn/tactics/idea.ts';
import { dealtLevelOf } from '../../src/lawn/tactics/notation.ts';
import { type Theme, themesOf } from '../../src/lawn/tactics/themes.ts';
import { step } from '../../src/lawn/turn.ts';
import { type Draft, positionOf } from './draft.ts';
import { extraShooters, hostileHealth, isOneFight } from './interest.ts';

type Line = readonly Move[];

export interface Demands {
  /** Lines of other ideas, which must lose. */
  readonly rivals: readonly Line[];
  readonly aim?: Theme | undefined;
}

/** Well inside what is sound: watching a win play out is no puzzle. */
const LONGEST_WIN = 16;
const FEWEST_ON_OFFER = 3;
/** Any draft whose line wins is nearer to a tactic than any whose line doesn't. */
const LOSING = 100;

/** It stops counting past `most`. */
export function countFlaws(draft: Draft, { rivals, aim }: Demands, most: number): number {
  let count = 0;
  for (const flaw of flawsOf(draft, rivals)) {
    count += flaw;
    if (count > most) return count;
  }
  // These cost as much as all the others, and so are looked for last.
  if (count > 0) return count;
  const start = startOf(levelOf(draft));
  return isOneFight(start, draft.line) && (!aim || themesOf(start, draft.line).includes(aim)) ? 0 : 1;
}

/** The cheapest to find come first. */
function* flawsOf(draft: Draft, rivals: readonly Line[]): Generator<number> {
  const { planted, standing, line } = draft;
  const tiles = new Set([...planted, ...standing].map(({ x, y }) => y * COLUMNS + x));
  if (tiles.size < planted.length + standing.length || standing.length < 2) return yield Infinity;
  const level = levelOf(draft);
  const start = startOf(level);
  const end = endOf(start, line);
  if (!end) return yield Infinity;
  if (end.status === 'lost') return yield LOSING + hostileHealth(end);

  yield Number(end.turn > LONGEST_WIN) + Number(level.plants.length < FEWEST_ON_OFFER) + extraShooters(line);
  for (const [index, move] of line.entries()) {
    yield Number(isWin(start, move.kind === 'skip' ? line.toSpliced(index, 1) : line.with(index, SKIP)));
  }
  for (const plant of planted) {
    const without = startOf({ ...level, planted: planted.filter((other) => other !== plant) });
    yield Number(isWin(without, line));
  }
  for (const rival of rivals) yield Number(isWin(start, rival) && ideaOf(rival) !== ideaOf(line));
}

export const levelOf = (draft: Draft): DealtLevel =>
  dealtLevelOf({ position: positionOf(draft, PLANT_TYPES), line: draft.line });

const isWin = (start: State, line: Line): boolean => endOf(start, line)?.status === 'won';

/** Where a line leads, unless it is illegal. */
function endOf(start: State, line: Line): State | undefined {
  const state = copyState(start);
  while (!isOver(state)) {
    const move = line[state.turn] ?? SKIP;
    if (refusalOf(state, move)) return undefined;
    step(state, move);
  }
  return state;
}
