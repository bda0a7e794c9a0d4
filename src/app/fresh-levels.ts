import type { Difficulty } from '../lawn/generate/difficulties.ts';
import { dailyLevel, generateLevel } from '../lawn/generate/generate.ts';
import type { LevelChoice } from './levels.ts';

/** The UTC date, so that everyone has the same puzzle at the same moment. */
export function today(): string {
  return new Date().toISOString().slice(0, 'YYYY-MM-DD'.length);
}

export function dailyChoice(date: string): LevelChoice {
  return { level: dailyLevel(date).level, source: { kind: 'daily', id: date }, seed: date };
}

export function generatedChoice(difficulty: Difficulty, seed: string): LevelChoice {
  return { level: generateLevel(difficulty, seed).level, source: { kind: 'generated', id: difficulty }, seed };
}
