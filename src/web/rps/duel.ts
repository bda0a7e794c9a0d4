import { type Signal, signal } from '@preact/signals';
import type { MatchSession } from '../../app/match-session.ts';
import type { Gesture } from '../../rps/gestures.ts';
import type { MatchStatus, PlayedRound, ReadonlyMatch } from '../../rps/match.ts';
import type { Tally } from '../../rps/tally.ts';
import { prefersStillness } from '../shell/settings.ts';
import { readStoreAgain } from '../store/version.ts';
import { announce, toast } from '../ui/notices.tsx';
import { playSound } from '../ui/sounds.ts';
import { duelWords, nameOf } from '../words.ts';
import { LAST_ROUND_MS, Pacer, ROUND_SOUNDS, SHAKE_MS } from './pacer.ts';
import { noteChanges, noteMatch, noteSeal } from './sitting.ts';
import { describeRound } from './words.ts';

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
  readonly pacer = new Pacer();
  /** The one that is shown. */
  #match: ReadonlyMatch;

  constructor(session: MatchSession) {
    this.session = session;
    this.#match = session.match;
    this.shown = signal(this.#snapshot());
    this.status = signal(session.match.status);
  }

  play(gesture: Gesture): void {
    this.pacer.hurry();
    this.follow();
    const { seal } = this.session.match;
    const round = this.session.play(gesture);
    if (!round.ok || seal === null) return;
    noteSeal(seal, round.value.nonce);
    noteMatch(this.session);
    void this.#confirm(round.value);
    this.isShaking.value = true;
    if (!prefersStillness.value) playSound('select');
    this.pacer.after(SHAKE_MS, () => this.#reveal(round.value));
  }

  /** Shows at once whatever has become of the match in another window, or by being forgotten. */
  follow(): void {
    noteChanges(this.session);
    if (this.#match === this.session.match) return;
    this.#match = this.session.match;
    this.pacer.stop();
    this.isShaking.value = false;
    this.shown.value = this.#snapshot();
    if (this.#match.status === 'playing') this.status.value = 'playing';
    else if (this.status.value === 'playing') void this.#end();
  }

  async #confirm(round: PlayedRound): Promise<void> {
    await this.session.kept();
    if (this.pacer.isLeft) return;
    this.follow();
    if (this.session.hasTakenBack(round)) toast(duelWords.value.match.overtaken, 'problem');
    // The rest of the page hasn't heard yet.
    if (this.session.isPlayerRemoved) readStoreAgain();
  }

  #reveal(round: PlayedRound): void {
    const { match, player } = this.session;
    this.shown.value = this.#snapshot();
    this.isShaking.value = false;
    playSound(ROUND_SOUNDS[round.result]);
    announce(
      `${describeRound(round)} ${duelWords.value.match.score(nameOf(player), match.tally.wins, match.tally.losses)}`,
    );
    if (match.status !== 'playing') this.pacer.after(LAST_ROUND_MS, () => void this.#end());
  }

  async #end(): Promise<void> {
    await this.session.kept();
    if (this.pacer.isLeft || this.session.match.status === 'playing') return;
    this.status.value = this.session.match.status;
    playSound(this.status.value === 'won' ? 'win' : 'lose');
  }

  #snapshot(): Shown {
    const { tally, rounds, seal } = this.session.match;
    return { tally, last: rounds.at(-1), seal };
  }
}
