// Whether a position is a sound tactic, and if not, why. docs/content.md states the conditions.
import type { Arrival, DealtLevel, PlantedPlant, StandingZombie } from '../level/level.ts';
import { formatMove, type Move } from '../moves.ts';
import { Budget, type Limits } from '../solver/budget.ts';
import { type Census, countLines, winningLines } from '../solver/census.ts';
import { replay } from '../solver/line.ts';
import { startOf } from '../state.ts';
import { ideaOf, winLike } from './idea.ts';

export const MOST_TACTIC_MOVES = 4;
const LONGEST_TACTIC = 25;
const DEFAULT_SECONDS = 30;

type Line = readonly Move[];

export type Unsoundness =
  | { readonly code: 'bad-limit' | 'has-mowers' | 'no-win' }
  | { readonly code: 'shorter-win' | 'too-long'; readonly line: Line }
  | { readonly code: 'too-many-wins'; readonly oneIn: number }
  | { readonly code: 'several-ideas'; readonly lines: readonly [Line, Line] }
  | { readonly code: 'idle-zombie'; readonly zombie: StandingZombie | Arrival }
  | { readonly code: 'idle-plant'; readonly plant: PlantedPlant };

export interface Examination {
  /** Missing where the move limit is not a tactic's. */
  readonly census?: Census;
  /** None if it is sound. Idle pieces are looked for only once all else holds. */
  readonly faults: readonly Unsoundness[];
  /** The winning lines of the first idea that was found, which in a sound tactic are all of them. */
  readonly wins: readonly Line[];
}

/** Undefined if it takes longer than its limits. A tactic also spells out every lane, as a dealt level always does. */
export function examineTactic(level: DealtLevel, limits: Limits = {}): Examination | undefined {
  if (!level.moves || level.moves > MOST_TACTIC_MOVES) return { faults: [{ code: 'bad-limit' }], wins: [] };
  const budget = new Budget(limits, DEFAULT_SECONDS);
  const start = startOf(level);
  const census = { lines: countLines(start, budget), wins: 0 };
  const wins: Line[] = [];
  let rival: Line | undefined;
  for (const line of winningLines(start, budget)) {
    census.wins++;
    if (ideaOf(line) === ideaOf(wins[0] ?? line)) wins.push(line);
    else rival ??= line;
  }

  const faults: Unsoundness[] = level.mowers.length > 0 ? [{ code: 'has-mowers' }] : [];
  const [first] = wins;
  const shorter = first && shorterWin(level, budget);
  const tooLong = wins.find((line) => (replay(start, line)?.turns ?? 0) > LONGEST_TACTIC);
  const oneIn = level.moves === 1 ? 30 : 200;
  if (!first) faults.push({ code: 'no-win' });
  if (shorter) faults.push({ code: 'shorter-win', line: shorter });
  if (census.wins * oneIn > census.lines) faults.push({ code: 'too-many-wins', oneIn });
  if (first && rival) faults.push({ code: 'several-ideas', lines: [first, rival] });
  if (tooLong) faults.push({ code: 'too-long', line: tooLong });
  if (first && faults.length === 0)
    faults.push(...idleZombies(level, wins, budget), ...idlePlants(level, first, budget));
  return budget.isSpent ? undefined : { census, faults, wins };
}

/** A line that wins with a limit one lower. */
function shorterWin(level: DealtLevel, budget: Budget): Move[] | undefined {
  const [line] = winningLines(startOf({ ...level, moves: (level.moves ?? 1) - 1 }), budget);
  return line;
}

/** A winning line of another idea than this one's. The short ones come first, since they are far quicker to find. */
export function rivalWin(level: DealtLevel, line: Line, budget: Budget): Move[] | undefined {
  const idea = ideaOf(line);
  return shorterWin(level, budget) ?? firstWin(level, budget, (other) => ideaOf(other) !== idea);
}

function firstWin(level: DealtLevel, budget: Budget, isWanted: (line: Line) => boolean): Move[] | undefined {
  for (const line of winningLines(startOf(level), budget)) if (isWanted(line)) return line;
  return undefined;
}

/** Those without which the very same lines win. */
function* idleZombies(level: DealtLevel, wins: readonly Line[], budget: Budget): Generator<Unsoundness> {
  const { standing = [], waves } = level;
  const textOf = (line: Line): string => line.map(formatMove).join();
  const known = new Set(wins.map(textOf));
  for (const zombie of [...standing, ...waves.flat()]) {
    const others = <T>(zombies: readonly T[]): T[] => zombies.filter((other) => other !== zombie);
    const without = { ...level, standing: others(standing), waves: waves.map(others) };
    const matters =
      wins.some((line) => !replay(startOf(without), line, budget)) ||
      shorterWin(without, budget) ||
      firstWin(without, budget, (line) => !known.has(textOf(line)));
    if (!matters) yield { code: 'idle-zombie', zombie };
  }
}

/** Those without which the same idea wins, and no other. */
function* idlePlants(level: DealtLevel, win: Line, budget: Budget): Generator<Unsoundness> {
  for (const plant of level.planted) {
    const without = { ...level, planted: level.planted.filter((other) => other !== plant) };
    if (winLike(win, startOf(without)) && !rivalWin(without, win, budget)) yield { code: 'idle-plant', plant };
  }
}
