import { type Signal, signal } from '@preact/signals';
import type { MatchSession } from '../../app/match-session.ts';
import type { Gesture } from '../../rps/gestures.ts';
import type { MatchStatus, PlayedRound } from '../../rps/match.ts';
import type { Tally } from '../../rps/tally.ts';
import { prefersStillness } from '../shell/settings.ts';
import { announce } from '../ui/notices.tsx';
import { playSound } from '../ui/sounds.ts';
import { noteRound } from './sitting.ts';
import { describeRound, duelWords, nameOf } from './words.ts';

/** Three beats of the shake in stage.css. */
const SHAKE_MS = 600;
/** How long the last round has the stage to itself. */
const LAST_ROUND_MS = 1100;
const SOUNDS = { win: 'score', draw: 'draw', lose: 'fall' } as const;

/** A match as far as it has been revealed. */
export interface Shown {
  readonly tally: Tally;
  readonly last: PlayedRound | undefined;
  readonly seal: string | null;
}

/** Paces a match for the screen. A round counts from the moment of the throw: only its showing waits for the shake. */
export class Duel {
  readonly session: MatchSession;
  readonly shown: Signal<Shown>;
  readonly isShaking = signal(false);
  /** Stays at `playing` until the last round has been seen and the result recorded. */
  readonly status: Signal<MatchStatus>;
  /** What the running animation is holding back. */
  #waiting: { readonly timer: ReturnType<typeof setTimeout>; readonly goOn: () => void } | undefined;
  #isLeft = false;

  constructor(session: MatchSession) {
    this.session = session;
    this.shown = signal(this.#snapshot());
    this.status = signal(session.match.status);
  }

  play(gesture: Gesture): void {
    this.hurry();
    const { seal } = this.session.match;
    const round = this.session.play(gesture);
    if (!round.ok || seal === null) return;
    noteRound(this.session, seal);
    this.isShaking.value = true;
    if (!prefersStillness.value) playSound('select');
    this.#after(SHAKE_MS, () => this.#reveal(round.value));
  }

  /** Cuts the running animation short. */
  hurry(): void {
    const waiting = this.#waiting;
    this.#waiting = undefined;
    clearTimeout(waiting?.timer);
    waiting?.goOn();
  }

  /** The screen has gone: nothing more is to be heard from it. */
  leave(): void {
    this.#isLeft = true;
    clearTimeout(this.#waiting?.timer);
  }

  #after(milliseconds: number, goOn: () => void): void {
    if (prefersStillness.value) goOn();
    else this.#waiting = { goOn, timer: setTimeout(() => this.hurry(), milliseconds) };
  }

  #reveal(round: PlayedRound): void {
    const { match, player } = this.session;
    this.shown.value = this.#snapshot();
    this.isShaking.value = false;
    playSound(SOUNDS[round.result]);
    announce(
      `${describeRound(round)} ${duelWords.value.match.score(nameOf(player), match.tally.wins, match.tally.losses)}`,
    );
    if (match.status !== 'playing') this.#after(LAST_ROUND_MS, () => void this.#end());
  }

  async #end(): Promise<void> {
    await this.session.kept();
    if (this.#isLeft) return;
    this.status.value = this.session.match.status;
    playSound(this.status.value === 'won' ? 'win' : 'lose');
  }

  #snapshot(): Shown {
    const { tally, rounds, seal } = this.session.match;
    return { tally, last: rounds.at(-1), seal };
  }
}
