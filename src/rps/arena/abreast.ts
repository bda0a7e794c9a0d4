// Several matches between two bots, played a throw of each at a time. Asking another process costs far more than a
// simple bot's move, and this way one asking serves them all.
import { type Gesture, type Mode, score } from '../gestures.ts';
import type { Opponent } from '../opponents/opponent.ts';
import type { Answer, Bout, Contestant, Fault, Pair } from './bout.ts';

export type Answers = Gesture[] | Fault;

/** One bot in several matches. Throws are in the order of the matches. */
export interface Team {
  begin(mode: Mode, throws: number): void;
  move(): Answers | Promise<Answers>;
  saw(theirs: readonly Gesture[]): void;
}

/** Gives nothing after any fault: only matches played one by one can tell whose it is, and in which. */
export async function playAbreast(
  [first, second]: Pair<Team>,
  { mode, throws }: { readonly mode: Mode; readonly throws: number },
  /** Told of each round of throws. It may return a promise, to give other work a turn. */
  onThrows: (first: readonly Gesture[], second: readonly Gesture[]) => Promise<void> | undefined,
): Promise<Bout[] | undefined> {
  first.begin(mode, throws);
  second.begin(mode, throws);
  const nets: number[] = [];
  for (let played = 0; played < throws; played++) {
    const [firstAsked, secondAsked] = [first.move(), second.move()];
    const [firsts, seconds] = [await firstAsked, await secondAsked];
    if (!Array.isArray(firsts) || !Array.isArray(seconds)) return undefined;
    firsts.forEach((gesture, match) => {
      nets[match] = (nets[match] ?? 0) + score(gesture, seconds[match] ?? gesture);
    });
    first.saw(seconds);
    second.saw(firsts);
    const pause = onThrows(firsts, seconds);
    if (pause) await pause;
  }
  return nets.map((net) => ({ nets: [net, 0 - net], throwsPlayed: throws, faults: [null, null] }));
}

/** Opponents of this process, one for each match. */
export function teamOf(makeOpponents: (mode: Mode) => Opponent[]): Team {
  let opponents: Opponent[];
  let own: Gesture[];
  return {
    begin(mode) {
      opponents = makeOpponents(mode);
    },
    move() {
      own = opponents.map((opponent) => opponent.choose());
      return own;
    },
    saw(theirs) {
      own.forEach((gesture, match) => void opponents[match]?.observe(gesture, theirs[match] ?? gesture));
    },
  };
}

/** A team that has one match. */
export function soloist(team: Team): Contestant {
  const only = (answers: Answers): Answer => (Array.isArray(answers) ? (answers[0] as Gesture) : answers);
  return {
    begin: (mode, throws) => team.begin(mode, throws),
    move() {
      const answers = team.move();
      return answers instanceof Promise ? answers.then(only) : only(answers);
    },
    saw: (theirs) => team.saw([theirs]),
  };
}
