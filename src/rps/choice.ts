import { pick, secureRandom } from '../core/random.ts';
import { GESTURE_TABLE, GESTURES_OF, type Gesture, score } from './gestures.ts';
import { explain } from './sentences.ts';

/** The five gestures' names. */
export const GameChoices = {
  ROCK: GESTURE_TABLE.rock.name,
  PAPER: GESTURE_TABLE.paper.name,
  SCISSORS: GESTURE_TABLE.scissors.name,
  LIZARD: GESTURE_TABLE.lizard.name,
  SPOCK: GESTURE_TABLE.spock.name,
} as const;
export type GameChoices = (typeof GameChoices)[keyof typeof GameChoices];

const random = secureRandom();

/** A gesture as an object. There is one of each, so they can be compared with `===`. */
export class Choice {
  static readonly ROCK: Choice = new Choice('rock');
  static readonly PAPER: Choice = new Choice('paper');
  static readonly SCISSORS: Choice = new Choice('scissors');
  static readonly LIZARD: Choice = new Choice('lizard');
  static readonly SPOCK: Choice = new Choice('spock');

  /** Its word in JSON and in the bot protocol. */
  readonly gesture: Gesture;
  readonly ordinal: number;

  private constructor(gesture: Gesture) {
    this.gesture = gesture;
    this.ordinal = GESTURE_TABLE[gesture].ordinal;
  }

  static of(gesture: Gesture): Choice {
    const { ROCK, PAPER, SCISSORS, LIZARD, SPOCK } = Choice;
    return { rock: ROCK, paper: PAPER, scissors: SCISSORS, lizard: LIZARD, spock: SPOCK }[gesture];
  }

  /** A uniformly random gesture: one of five if `isExtra`, else one of three. */
  static rand(isExtra: boolean): Choice {
    return Choice.of(pick(random, GESTURES_OF[isExtra ? 'extra' : 'regular']));
  }

  getName(): GameChoices {
    return GESTURE_TABLE[this.gesture].name;
  }

  /** 1 if this wins, 0 for a draw, -1 if it loses. */
  determineWin(other: Choice): 1 | 0 | -1 {
    return score(this.gesture, other.gesture);
  }

  /** The round's sentence, whichever of the two wins: "Lizard poisons Spock". */
  competeExplanation(other: Choice): string {
    return explain(this.gesture, other.gesture);
  }

  toString(): string {
    return this.getName();
  }
}
