import { seededRandom } from '../../core/random.ts';
import type { Level } from '../level/level.ts';
import type { Move } from '../moves.ts';
import { construct } from './construct.ts';
import { DIFFICULTIES, type Difficulty } from './difficulties.ts';
import { constructExpert } from './expert/expert.ts';
import { DAILY_RECIPE, RECIPES } from './recipes.ts';

interface Generated {
  /** With every lane given, so it is the same whatever seed it is played with. */
  readonly level: Level;
  /** Wins within par, without a mower. */
  readonly solution: Move[];
}

/** Only an expert level takes long enough to report its progress, from 0 to 1. */
export function generateLevel(
  difficulty: Difficulty,
  seed: string,
  onProgress?: (fraction: number) => void,
): Generated {
  const name = `${difficulty} ${seed}`;
  const random = seededRandom(`level ${name}`);
  return difficulty === 'expert'
    ? constructExpert(name, random, onProgress)
    : construct(name, RECIPES[difficulty], random);
}

/** The solution of the generated level that has this name, found by making the level again. */
export function generatedSolution(name: string): Move[] | undefined {
  const difficulty = DIFFICULTIES.find((word) => name.startsWith(`${word} `));
  return difficulty && generateLevel(difficulty, name.slice(difficulty.length + 1)).solution;
}

/** The puzzle of a UTC date, given as YYYY-MM-DD. It is named by its date. */
export function dailyLevel(date: string): Generated {
  if (!/^\d{4}-\d\d-\d\d$/.test(date)) throw new RangeError(`"${date}" is not a date of the form YYYY-MM-DD.`);
  return construct(date, DAILY_RECIPE, seededRandom(`daily ${date}`));
}
