import type { Stranger } from '../app/tactics/lessons.ts';
import type { TacticSession } from '../app/tactics/session.ts';
import type { lawn } from './en/lawn.ts';
import type { tactics } from './en/tactics.ts';
import type { titles } from './en/titles.ts';

type Words = typeof tactics;

export function tacticTitle(words: typeof titles, { date, puzzle }: TacticSession): string {
  return date ? words.today(date) : words.tactic(puzzle.tactic.id);
}

/** For one of a player's first tactics: its rule, and its idea. */
export function lessonText(words: Words, { lesson, puzzle }: TacticSession): string[] {
  return lesson ? [words.lessons[lesson.code], ...puzzle.tactic.themes.slice(0, 1).map(words.lookFor)] : [];
}

export function strangerText(words: Words, pieces: typeof lawn, stranger: Stranger): string {
  if ('plant' in stranger) {
    const { type, plant, sunPeriod, tile } = stranger;
    return words.stranger(
      pieces.plants[type],
      tile,
      words.plantAbout(pieces.plantEffect(type, plant, sunPeriod), plant.health),
    );
  }
  const { type, zombie, tile } = stranger;
  const ways = [pieces.zombiePace(zombie), pieces.zombieTrick(type, zombie) ?? []].flat().join('; ');
  return words.stranger(pieces.zombies[type], tile, words.zombieAbout(ways, zombie.health, zombie.bite));
}

/** How a tactic with an outcome went, and its idea. */
export function outcomeText(words: Words, { outcome, attempts, hinted, puzzle }: TacticSession): string[] {
  const { line, themes } = puzzle.tactic;
  return [
    outcome === 'solved' ? words.solvedAfter(attempts, hinted) : words.solution(line),
    ...themes.slice(0, 2).map(words.idea),
  ];
}

export function ratingText(words: Words, { rating }: TacticSession): string {
  return words.yourRating(words.rating(rating), rating.change);
}
