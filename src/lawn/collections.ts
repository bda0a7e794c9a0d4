// The game's own levels as the library gives them out: each a plain `Level`, with nothing of how it is kept or made.
import { isDate } from '../core/today.ts';
import { builtInLevel } from './built-in.ts';
import { CAMPAIGN_IDS } from './campaign.ts';
import { DIFFICULTIES, type Difficulty } from './generate/difficulties.ts';
import * as generator from './generate/generate.ts';
import type { Level } from './level/level.ts';
import type { Move } from './moves.ts';
import { allTactics } from './tactics/bank.ts';
import { dailyTactic as minedFor } from './tactics/daily.ts';
import { LEVEL_NAMES, levelOf, type Tactic as Mined } from './tactics/notation.ts';

export interface CampaignLevel {
  readonly id: string;
  readonly level: Level;
}

export interface SolvedLevel {
  /** With every lane given, so it is the same game with any seed. */
  readonly level: Level;
  /** One move for each turn from the first. Played out with skips, it wins. */
  readonly solution: readonly Move[];
}

export interface Tactic extends SolvedLevel {
  readonly id: string;
  /** An estimate. */
  readonly rating: number;
  readonly themes: readonly string[];
}

/** In the order of play. */
export function campaign(): CampaignLevel[] {
  return CAMPAIGN_IDS.map((id) => ({ id, level: builtInLevel(id) }));
}

export function generateLevel(difficulty: Difficulty, seed: string): SolvedLevel {
  if (!DIFFICULTIES.includes(difficulty))
    throw new RangeError(`"${difficulty}" is not one of ${DIFFICULTIES.join(', ')}.`);
  return generator.generateLevel(difficulty, seed);
}

/** The long daily game. */
export function dailyLevel(date: string): SolvedLevel {
  return generator.dailyLevel(checked(date));
}

/** The training bank, from the easiest. */
export function tactics(): Tactic[] {
  return allTactics().map((tactic) => published(tactic, LEVEL_NAMES.tactic(tactic.id)));
}

/** A day's puzzle. There is none before 2026-12-01. */
export function dailyTactic(date: string): Tactic | undefined {
  const tactic = minedFor(checked(date));
  return tactic && published(tactic, LEVEL_NAMES.today(date));
}

function published(tactic: Mined, name: string): Tactic {
  const { id, rating, themes, line } = tactic;
  return { id, rating, themes, level: levelOf(tactic, name), solution: line };
}

function checked(date: string): string {
  if (!isDate(date)) throw new RangeError(`"${date}" is not a date of the form YYYY-MM-DD.`);
  return date;
}
