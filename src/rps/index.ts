// The package's `rps` entry. Whatever it exports is promised for good.
export { Choice, GameChoices } from './choice.ts';
export { type MatchOptions, RockPaperScissorsLizardSpock, Round, type Statistics, Status } from './classroom.ts';
export type { Gesture, Mode } from './gestures.ts';
export { createOpponent } from './opponents/built-in.ts';
export type { Opponent, OpponentName } from './opponents/opponent.ts';
