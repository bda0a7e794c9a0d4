// What a player's tries say of them.
import { THEMES, type Theme } from '../../lawn/tactics/themes.ts';
import type { StoredTry } from '../records.ts';
import { dateIn } from './days.ts';
import { type Rating, ratedTries, ratingHistory } from './rating.ts';

/** Of rated tries. */
export interface Score {
  readonly tried: number;
  readonly solved: number;
}

export interface ThemeScore extends Score {
  readonly theme: Theme;
}

export interface Progress extends Rating, Score {
  readonly history: readonly number[];
  readonly themes: readonly ThemeScore[];
  /** The weakest first. */
  readonly weakThemes: readonly Theme[];
  /** How many tactics await a second try. */
  readonly missed: number;
}

const FEWEST_TO_JUDGE = 3;
const MOST_WEAK_THEMES = 3;

export function progressOf(tries: readonly StoredTry[]): Progress {
  const rated = ratedTries(tries);
  const history = ratingHistory(tries);
  const overall = scoreOf(rated);
  const themes = THEMES.map((theme) => ({ theme, ...scoreOf(rated.filter(({ themes }) => themes.includes(theme))) }));
  const weak = themes.filter((score) => score.tried >= FEWEST_TO_JUDGE && shareOf(score) < shareOf(overall));
  return {
    ...(history.at(-1) as Rating),
    ...overall,
    history: history.map(({ rating }) => rating),
    themes,
    weakThemes: weak
      .sort((a, b) => shareOf(a) - shareOf(b))
      .slice(0, MOST_WEAK_THEMES)
      .map(({ theme }) => theme),
    missed: missedPuzzles(tries).length,
  };
}

/** Those of the bank that weren't solved at once when they were last opened, the longest ago first. */
export function missedPuzzles(tries: readonly StoredTry[]): string[] {
  const missed = new Set<string>();
  for (const { puzzle, isFirst, outcome } of tries) {
    if (!isFirst || dateIn(puzzle)) continue;
    missed.delete(puzzle);
    if (outcome !== 'solved') missed.add(puzzle);
  }
  return [...missed];
}

function scoreOf(rated: readonly StoredTry[]): Score {
  return { tried: rated.length, solved: rated.filter(({ outcome }) => outcome === 'solved').length };
}

const shareOf = ({ tried, solved }: Score): number => solved / tried;
