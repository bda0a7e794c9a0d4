// Which tactic comes next.
import { seededRandom } from '../../core/random.ts';
import { allTactics } from '../../lawn/tactics/bank.ts';
import type { Tactic } from '../../lawn/tactics/notation.ts';
import type { Theme } from '../../lawn/tactics/themes.ts';
import type { StoredTry } from '../records.ts';
import { lessonFor } from './lessons.ts';
import { missedPuzzles } from './progress.ts';
import type { Puzzle } from './puzzles.ts';
import { ratingOf } from './rating.ts';

export interface Course {
  readonly theme?: Theme | undefined;
  /** For a second try at those that were missed. */
  readonly missed?: boolean | undefined;
}

/** How many of the nearest in rating the next is drawn from. */
const NEAREST = 12;

function trainingPuzzle(tactic: Tactic): Puzzle {
  return { name: `tactic:${tactic.id}`, tactic };
}

export function tacticsOf(theme: Theme | undefined): readonly Tactic[] {
  return allTactics().filter(({ themes }) => theme === undefined || themes.includes(theme));
}

/**
 * The same tries always give the same one, so leaving is no way to dodge it. `passed` names those that were opened in
 * this sitting. There is none once the course is finished.
 */
export function nextPuzzle(
  tries: readonly StoredTry[],
  { theme, missed }: Course,
  passed: ReadonlySet<string> = new Set(),
): Puzzle | undefined {
  const puzzles = tacticsOf(theme)
    .map(trainingPuzzle)
    .filter(({ name }) => !passed.has(name));
  if (missed) {
    const byName = new Map(puzzles.map((puzzle) => [puzzle.name, puzzle]));
    return missedPuzzles(tries).flatMap((name) => byName.get(name) ?? [])[0];
  }

  const tried = new Set(tries.map(({ puzzle }) => puzzle));
  const fresh = puzzles.filter(({ name }) => !tried.has(name));
  // A new idea is welcome, and the same one twice running would give itself away.
  const lastTheme = theme === undefined ? tries.at(-1)?.themes[0] : undefined;
  const varied = fresh.filter(({ tactic }) => tactic.themes[0] !== lastTheme);
  const lesson = lessonFor(tries);
  const easiest = lesson && varied.find(({ tactic }) => tactic.line.length === lesson.moves);
  if (easiest) return easiest;

  const { rating } = ratingOf(tries);
  const distance = ({ tactic }: Puzzle): number => Math.abs(tactic.rating - rating);
  const nearest = (varied.length > 0 ? varied : fresh).sort((a, b) => distance(a) - distance(b)).slice(0, NEAREST);
  return nearest.length > 0 ? nearest[seededRandom(tries.at(-1)?.id ?? '').below(nearest.length)] : undefined;
}
