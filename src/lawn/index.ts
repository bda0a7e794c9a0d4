// The package's `lawn` entry. Whatever it exports is promised for good.
export type { Result } from '../core/result.ts';
export {
  type CampaignLevel,
  campaign,
  dailyLevel,
  dailyTactic,
  generateLevel,
  type SolvedLevel,
  type Tactic,
  tactics,
} from './collections.ts';
export type { LawnEvent } from './events.ts';
export type { Difficulty } from './generate/difficulties.ts';
export { endlessLevel } from './generate/endless.ts';
export type { Level } from './level/level.ts';
export type { LevelMistake, LevelProblem } from './level/mistakes.ts';
export { parseLevel } from './level/parse.ts';
export { formatMove, type Move, type MoveTextProblem, parseMove } from './moves.ts';
export { PLANTS, type PlantKind, type PlantType } from './plants.ts';
export { legalMoves, type Played, play, type Refusal } from './play.ts';
export { type Census, census } from './solver/census.ts';
export { type Solution, type SolveOptions, type SolveProgress, solve } from './solver/solve.ts';
export { newGame, type State } from './state.ts';
export { type View, view } from './view.ts';
export { ZOMBIES, type ZombieKind, type ZombieType } from './zombies.ts';
