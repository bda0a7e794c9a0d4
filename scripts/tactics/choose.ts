// Chooses the bank and the daily puzzles from all that was found. What has been shipped stays, and in its place.
import type { Tile } from '../../src/lawn/board.ts';
import { isFirstSet } from '../../src/lawn/roster.ts';
import { FIRST_DAY } from '../../src/lawn/tactics/calendar.ts';
import { mirrored } from '../../src/lawn/tactics/mirror.ts';
import type { Position, Tactic } from '../../src/lawn/tactics/notation.ts';
import { THEMES } from '../../src/lawn/tactics/themes.ts';
import type { Find } from './job.ts';

export interface Collection {
  readonly bank: readonly Tactic[];
  readonly daily: readonly Tactic[];
}

/** Whole weeks, so that the puzzles keep their weekdays when they go round again. */
const WEEKS = 157;
const BANK = { byMoves: { 1: 130, 2: 680, 3: 260 }, ofFirstSet: 210, ofEachTheme: 35, ofEachBand: 40 };
/** Hard ones are rare, and the days would take them all. Each band is a hundred points wide. */
const HARD_BANDS = [1100, 1200, 1300, 1400, 1500, 1600, 1700];

export function choose(shipped: Collection, finds: readonly Find[]): Collection {
  // Within a kind the bank takes first what the greedy player fails, of that which no day could use.
  const worth = (find: Find): number => (find.suitsDaily ? -1 : Number(find.defeatsGreedy));
  const left = new Set(withoutTwins([...shipped.bank, ...shipped.daily], finds).sort((a, b) => worth(b) - worth(a)));
  const [bank, daily] = [[...shipped.bank], [] as Tactic[]];
  const take = (into: Tactic[], count: number, isWanted: (find: Find) => boolean): void => {
    for (const find of varied([...left].filter(isWanted), count)) {
      left.delete(find);
      into.push(find.tactic);
    }
  };
  const fillBank = (count: number, isWanted: (tactic: Tactic) => boolean): void => {
    for (const maySuitDaily of [false, true]) {
      take(
        bank,
        count - bank.filter(isWanted).length,
        (find) => find.suitsDaily === maySuitDaily && isWanted(find.tactic),
      );
    }
  };

  for (const theme of THEMES) fillBank(BANK.ofEachTheme, ({ themes }) => themes.includes(theme));
  for (const band of HARD_BANDS) fillBank(BANK.ofEachBand, ({ rating }) => rating >= band && rating < band + 100);
  fillBank(BANK.ofFirstSet, usesFirstSetAlone);
  fillBank(BANK.byMoves[3], ({ line }) => line.length === 3);
  const days = 7 * WEEKS - shipped.daily.length;
  take(daily, days / 7, ({ suitsDaily, tactic }) => suitsDaily && tactic.line.length === 3);
  take(daily, days - daily.length, ({ suitsDaily, tactic }) => suitsDaily && tactic.line.length === 2);
  for (const moves of [1, 2] as const) fillBank(BANK.byMoves[moves], ({ line }) => line.length === moves);
  return { bank: bank.sort((a, b) => a.rating - b.rating), daily: [...shipped.daily, ...byWeekday(daily)] };
}

/** Takes one of each kind before a second of any. A kind is the plants of the line, and its leading theme. */
function varied(finds: readonly Find[], count: number): Find[] {
  const taken = new Map<string, number>();
  const withPlace = finds.map((find) => {
    const { line, themes } = find.tactic;
    const kind = [themes[0], ...line.map((move) => (move.kind === 'place' ? move.plant : move.kind)).sort()].join();
    taken.set(kind, (taken.get(kind) ?? 0) + 1);
    return { find, place: taken.get(kind) ?? 0 };
  });
  return withPlace
    .sort((a, b) => a.place - b.place)
    .slice(0, Math.max(0, Math.ceil(count)))
    .map(({ find }) => find);
}

/** Monday has the easiest seventh and Sunday the hardest. Ids are hashes, so their order is a shuffle. */
function byWeekday(tactics: readonly Tactic[]): Tactic[] {
  const weeks = Math.floor(tactics.length / 7);
  const rising = tactics.toSorted((a, b) => a.rating - b.rating);
  const fromMonday = Array.from({ length: 7 }, (_, day) =>
    rising.slice(day * weeks, (day + 1) * weeks).sort((a, b) => (a.id < b.id ? -1 : 1)),
  );
  const firstWeekday = new Date(FIRST_DAY).getUTCDay() + 6;
  return Array.from({ length: 7 * weeks }, (_, day) => fromMonday[(firstWeekday + day) % 7]?.pop() ?? []).flat();
}

function withoutTwins(shipped: readonly Tactic[], finds: readonly Find[]): Find[] {
  const marksOf = ({ id, position }: Tactic): string[] => [id, shapeOf(position)];
  const seen = new Set(shipped.flatMap(marksOf));
  return finds.filter(({ tactic }) => {
    const marks = marksOf(tactic);
    if (marks.some((mark) => seen.has(mark))) return false;
    for (const mark of marks) seen.add(mark);
    return true;
  });
}

/** The same for positions that differ only by a mirror or a shift, or in health, sun or what is on offer. */
export function shapeOf(position: Position): string {
  const shapes = [position, mirrored(position)].map(({ planted, standing }) => {
    const pieces = [...planted, ...standing];
    const least = (axis: keyof Tile): number => Math.min(...pieces.map((piece) => piece[axis]));
    return pieces
      .map(({ type, x, y }) => `${type} ${x - least('x')} ${y - least('y')}`)
      .sort()
      .join();
  });
  return shapes.sort()[0] ?? '';
}

export function usesFirstSetAlone({ position: { plants, planted, standing } }: Tactic): boolean {
  return plants.every(isFirstSet) && [...planted, ...standing].every(({ type }) => isFirstSet(type));
}
