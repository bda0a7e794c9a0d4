import type { Stranger } from '../app/tactics/lessons.ts';
import type { TacticSession } from '../app/tactics/session.ts';
import { pageTitles as englishTitles } from './en/page-titles.ts';
import { tactics as en } from './en/tactics.ts';
import { GAME_WORDS } from './games.ts';
import { pageTitles as italianTitles } from './it/page-titles.ts';
import { tactics as it } from './it/tactics.ts';
import type { Language } from './language.ts';

export const TACTIC_WORDS: Readonly<Record<Language, typeof en>> = { en, it };

export function tacticTitle(language: Language, { date, puzzle }: TacticSession): string {
  const titles = { en: englishTitles, it: italianTitles }[language];
  return date ? titles.today(date) : titles.tactic(puzzle.tactic.id);
}

/** For one of a player's first tactics: its rule, and its idea. */
export function lessonText(language: Language, { lesson, puzzle }: TacticSession): string[] {
  const words = TACTIC_WORDS[language];
  return lesson ? [words.lessons[lesson.code], ...puzzle.tactic.themes.slice(0, 1).map(words.lookFor)] : [];
}

export function strangerText(language: Language, stranger: Stranger): string {
  const [words, { lawn }] = [TACTIC_WORDS[language], GAME_WORDS[language]];
  if ('plant' in stranger) {
    const { type, plant, sunPeriod, tile } = stranger;
    return words.stranger(
      lawn.plants[type],
      tile,
      words.plantAbout(lawn.plantEffect(type, plant, sunPeriod), plant.health),
    );
  }
  const { type, zombie, tile } = stranger;
  const ways = [lawn.zombiePace(zombie), lawn.zombieTrick(type, zombie) ?? []].flat().join('; ');
  return words.stranger(lawn.zombies[type], tile, words.zombieAbout(ways, zombie.health, zombie.bite));
}

/** How a tactic with an outcome went, and its idea. */
export function outcomeText(language: Language, { outcome, attempts, hinted, puzzle }: TacticSession): string[] {
  const words = TACTIC_WORDS[language];
  const { line, themes } = puzzle.tactic;
  return [
    outcome === 'solved' ? words.solvedAfter(attempts, hinted) : words.solution(line),
    ...themes.slice(0, 2).map(words.idea),
  ];
}

export function ratingText(language: Language, { rating }: TacticSession): string {
  const words = TACTIC_WORDS[language];
  return words.yourRating(words.rating(rating), rating.change);
}
