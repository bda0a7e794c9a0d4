import { batch, type Signal, signal } from '@preact/signals';
import type { DuelSession } from '../../../app/club/duel-session.ts';
import { type Duel, roundsOf } from '../../../app/club/duels.ts';
import type { Gesture } from '../../../rps/gestures.ts';
import { LAST_ROUND_MS, Pacer, ROUND_SOUNDS, SHAKE_MS } from '../../rps/pacer.ts';
import { describeRound, type Round } from '../../rps/words.ts';
import { announce } from '../../ui/notices.tsx';
import { playSound } from '../../ui/sounds.ts';
import { duelWords } from '../../words.ts';
import { person, refreshPerson } from '../membership.ts';
import { toastProblem } from '../trouble.tsx';
import { clubTerms } from '../words.ts';
import { describeStanding, rivalsName } from './words.ts';

type Known = Pick<DuelSession, 'duel' | 'deadline' | 'isAway' | 'problem'>;

const ENDING_SOUNDS = { won: 'win', lost: 'lose', void: 'draw' } as const;

/** Paces a duel for the screen, as `Duel` in web/rps does a match. */
export class PacedDuel {
  readonly pacer = new Pacer();
  readonly known: Signal<Known>;
  /** As far as they have been revealed. */
  readonly rounds: Signal<readonly Round[]>;
  readonly isShaking = signal(false);
  /** A throw that the club hasn't confirmed yet. */
  readonly sending = signal<{ readonly round: number; readonly gesture: Gesture }>();
  /** It waits until the last round has been seen. */
  readonly isOver: Signal<boolean>;
  readonly #session: DuelSession;

  constructor(session: DuelSession) {
    this.#session = session;
    this.known = signal(knownOf(session));
    this.rounds = signal(shownRoundsOf(session.duel));
    this.isOver = signal(session.duel.status !== 'playing');
    session.subscribe(() => batch(() => this.#follow()));
  }

  /** Your throw in the open round. */
  get held(): Gesture | undefined {
    const { thrown, rounds, status } = this.known.value.duel;
    const sending = this.sending.value;
    if (status !== 'playing') return undefined;
    return thrown ?? (sending?.round === rounds ? sending.gesture : undefined);
  }

  async throw(gesture: Gesture): Promise<void> {
    const { status, rounds: round } = this.#session.duel;
    if (status !== 'playing' || this.held) return;
    const sending = { round, gesture };
    this.sending.value = sending;
    playSound('select');
    const answer = await this.#session.throw(gesture);
    if (this.sending.peek() === sending) this.sending.value = undefined;
    if (!answer.ok && !this.pacer.isLeft) toastProblem(answer.error);
  }

  async resign(): Promise<void> {
    const answer = await this.#session.resign();
    if (!answer.ok && !this.pacer.isLeft) toastProblem(answer.error);
  }

  close(): void {
    this.#session.close();
  }

  #follow(): void {
    const before = this.known.peek().duel;
    const { duel, problem } = this.#session;
    this.known.value = knownOf(this.#session);
    if (problem) void refreshPerson();
    if (duel.rounds > before.rounds) {
      this.pacer.hurry();
      this.isShaking.value = true;
      this.pacer.after(SHAKE_MS, () => this.#reveal(duel));
    } else if (duel.status !== before.status) {
      this.pacer.hurry();
      this.#end();
    } else if (duel.started && !before.started && before.seated) {
      playSound('charm');
      announce(clubTerms.value.duel.hasSat(rivalsName(duel.rival)));
    } else if (describeStanding(duel) !== describeStanding(before) && !this.isShaking.peek()) {
      announce(describeStanding(duel));
    }
  }

  #reveal(duel: Duel): void {
    const rounds = shownRoundsOf(duel);
    const { wins, losses } = duel;
    const [last, rival] = [rounds.at(-1), duel.rival?.name];
    this.rounds.value = rounds;
    this.isShaking.value = false;
    if (last) {
      playSound(ROUND_SOUNDS[last.result]);
      const score = duelWords.value.match.score(person.peek()?.name ?? '', wins, losses, rival);
      announce(`${describeRound(last, rival)} ${score}`);
    }
    if (duel.status !== 'playing') this.pacer.after(LAST_ROUND_MS, () => this.#end());
  }

  #end(): void {
    const { status } = this.#session.duel;
    if (status === 'playing') return;
    this.isOver.value = true;
    playSound(ENDING_SOUNDS[status]);
    void refreshPerson();
  }
}

function knownOf({ duel, deadline, isAway, problem }: DuelSession): Known {
  return { duel, deadline, isAway, problem };
}

function shownRoundsOf(duel: Duel): Round[] {
  return roundsOf(duel).map(({ player, opponent, result }) => ({ player, computer: opponent, result }));
}
