import type { Difficulty } from '../lawn/generate/difficulties.ts';
import { dailyLevel, generateLevel } from '../lawn/generate/generate.ts';
import type { LevelChoice } from './levels.ts';

export function dailyChoice(date: string): LevelChoice {
  return { level: dailyLevel(date).level, source: { kind: 'daily', id: date }, seed: date };
}

export function generatedChoice(difficulty: Difficulty, seed: string): LevelChoice {
  return { level: generateLevel(difficulty, seed).level, source: { kind: 'generated', id: difficulty }, seed };
}
