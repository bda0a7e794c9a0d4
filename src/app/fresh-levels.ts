import type { Difficulty } from '../lawn/generate/difficulties.ts';
import { dailyLevel, generateLevel } from '../lawn/generate/generate.ts';
import type { LevelChoice } from './levels.ts';

export function dailyChoice(date: string): LevelChoice {
  return { level: dailyLevel(date).level, source: { kind: 'daily', id: date }, seed: date };
}

export function generatedChoice(
  difficulty: Difficulty,
  seed: string,
  onProgress?: (fraction: number) => void,
): LevelChoice {
  const { level } = generateLevel(difficulty, seed, onProgress);
  return { level, source: { kind: 'generated', id: difficulty }, seed };
}
