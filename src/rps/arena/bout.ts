import type { BotFault } from '../../core/bot-faults.ts';
import { type Gesture, type Mode, score } from '../gestures.ts';
import type { Opponent } from '../opponents/opponent.ts';

export type Pair<T> = readonly [T, T];

/** Why a bot forfeits. */
export type Fault = BotFault | { readonly code: 'not-a-gesture'; readonly text: string; readonly notStarted?: true };

export type Answer = Gesture | Fault;

/** A bot as a match sees it, whether it runs in this process or another. */
export interface Contestant {
  begin(mode: Mode, throws: number): void;
  move(): Answer | Promise<Answer>;
  saw(theirs: Gesture): void;
}

/** One match between two bots. */
export interface Bout {
  /** Each side's net wins. They add up to nothing, unless both forfeit the same throw. */
  readonly nets: Pair<number>;
  readonly throwsPlayed: number;
  readonly faults: Pair<Fault | null>;
}

export async function playBout(
  [first, second]: Pair<Contestant>,
  { mode, throws }: { readonly mode: Mode; readonly throws: number },
  /** Told of each throw. It may return a promise, to give other work a turn. */
  onThrow: (first: Gesture, second: Gesture) => Promise<void> | undefined,
): Promise<Bout> {
  first.begin(mode, throws);
  second.begin(mode, throws);
  let net = 0;
  for (let played = 0; played < throws; played++) {
    // Both are asked before either is waited for, and a built-in bot's answer is not worth a trip round the queue.
    const [firstAsked, secondAsked] = [first.move(), second.move()];
    const firstAnswer = firstAsked instanceof Promise ? await firstAsked : firstAsked;
    const secondAnswer = secondAsked instanceof Promise ? await secondAsked : secondAsked;
    if (typeof firstAnswer !== 'string' || typeof secondAnswer !== 'string') {
      const faults = [faultIn(firstAnswer), faultIn(secondAnswer)] as const;
      const rest = (fault: Fault | null): number => (fault ? played - throws : throws - played);
      return { nets: [net + rest(faults[0]), rest(faults[1]) - net], throwsPlayed: played, faults };
    }
    net += score(firstAnswer, secondAnswer);
    first.saw(secondAnswer);
    second.saw(firstAnswer);
    const pause = onThrow(firstAnswer, secondAnswer);
    if (pause) await pause;
  }
  return { nets: [net, 0 - net], throwsPlayed: throws, faults: [null, null] };
}

function faultIn(answer: Answer): Fault | null {
  return typeof answer === 'string' ? null : answer;
}

/** An opponent of this process, made afresh for each match. */
export function contestantOf(makeOpponent: (mode: Mode) => Opponent): Contestant {
  let opponent: Opponent;
  let own: Gesture;
  return {
    begin(mode) {
      opponent = makeOpponent(mode);
    },
    move() {
      own = opponent.choose();
      return own;
    },
    saw: (theirs) => opponent.observe(own, theirs),
  };
}
