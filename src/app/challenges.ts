// How a finished game compares with a friend's score, and with the best known.
import type { Challenge, Credit } from '../lawn/credit.ts';
import type { GameView, LevelSource } from '../lawn/game.ts';
import type { WinFigures } from '../lawn/solver/best-known.ts';
import { mowersUsed, type State } from '../lawn/state.ts';
import type { LevelChoice } from './levels.ts';
import type { LawnVerdict } from './records.ts';

export type Comparison = 'beaten' | 'matched' | 'missed';

/** Of two wins, the better has used fewer mowers, or as many and fewer turns. */
export function compareWin(own: WinFigures, other: WinFigures): Comparison {
  return comparisonOf(other.mowersUsed - own.mowersUsed || other.turns - own.turns);
}

function comparisonOf(lead: number): Comparison {
  if (lead === 0) return 'matched';
  return lead > 0 ? 'beaten' : 'missed';
}

/** A challenge with what it is about: in Endless the turns are survived, and more is better. */
export interface Target extends Challenge {
  readonly isRun: boolean;
}

export function targetOf({ kind, challenge }: LevelSource): Target | undefined {
  return challenge && { ...challenge, isRun: kind === 'endless' };
}

export interface Answer extends Target {
  /** `helped` would have beaten or matched it, but with hints that the friend did without. */
  readonly outcome: Comparison | 'helped';
}

/** How a game that is over has answered its challenge, if it had one. */
export function answerOf(verdict: LawnVerdict): Answer | undefined {
  const target = targetOf(verdict.source);
  if (!target) return undefined;
  if (target.isRun) return { ...target, outcome: comparisonOf(verdict.turns - target.turns) };
  const outcome = verdict.won ? compareWin(verdict, target) : 'missed';
  return { ...target, outcome: outcome !== 'missed' && verdict.hinted && !target.hinted ? 'helped' : outcome };
}

/** Nobody can sign a game that was opened from another player's save. */
export function creditOf({ player, hinted, purpose }: GameView): Credit | undefined {
  return purpose === 'watching' ? undefined : { player, hinted };
}

/** Only a win has a score to beat, or a run of Endless that is over. */
export function challengeOf(credit: Credit | undefined, source: LevelSource, state: State): Challenge | undefined {
  const hasScore = state.status === (source.kind === 'endless' ? 'lost' : 'won');
  return credit && hasScore ? { ...credit, turns: state.turn, mowersUsed: mowersUsed(state) } : undefined;
}

/** The level with another seed, if one is given. A score holds only for the lanes that it was made on. */
export function reseeded(choice: LevelChoice, seed = choice.seed): LevelChoice {
  const { kind, id } = choice.source;
  return seed === choice.seed ? choice : { level: choice.level, source: { kind, id }, seed };
}
