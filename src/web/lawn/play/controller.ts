import type { LawnSession, Moved } from '../../../app/lawn-session.ts';
import { isOutOfMoves, undoMove } from '../../../app/move-limit.ts';
import { ok } from '../../../core/result.ts';
import type { Wait } from '../../../lawn/forecast.ts';
import type { Tool } from '../../../lawn/game.ts';
import type { Move } from '../../../lawn/moves.ts';
import { explainHint, type HintReason } from '../../../lawn/solver/reason.ts';
import type { Review } from '../../../lawn/solver/review.ts';
import type { State } from '../../../lawn/state.ts';
import { playSound } from '../../ui/sounds.ts';
import { inOwnWorker } from '../../worker/in-worker.ts';
import { describeEnding, describeThreats } from '../describe.ts';
import { Outlook } from '../outlook.ts';
import { Hand, type Rebuff } from './hand.ts';

export type Answer =
  | Rebuff
  | { readonly kind: 'no-win' | 'no-review' | 'solver-failed' }
  | { readonly kind: 'waited'; readonly wait: Wait }
  | { readonly kind: 'searching'; readonly fraction?: number }
  | { readonly kind: 'hint'; readonly move: Move; readonly reason: HintReason }
  | { readonly kind: 'review'; readonly review: Review };

/** Turns what the player does into calls on the session, and its replies into signals for the screen. */
export class Controller extends Hand<Answer> {
  declare readonly session: LawnSession;
  #search: AbortController | undefined;

  constructor(session: LawnSession) {
    super(session, session.selected);
  }

  override hold(tool: Tool): void {
    if (tool === this.tool.value) return;
    super.hold(tool);
    this.session.select(tool);
    if (this.answer.value?.kind === 'empty-handed' || this.answer.value?.kind === 'refused') this.dismiss();
  }

  protected outlookOf(state: State, move: Move): Outlook | undefined {
    return Outlook.of(state, move);
  }

  play(move: Move): void {
    if (this.#show(this.#playedOut(this.session.play(move))) && move.kind === 'skip') playSound('step');
  }

  wait(): void {
    const waited = this.session.wait();
    if (this.#show(waited) && waited.ok) this.answer.value = { kind: 'waited', wait: waited.value };
  }

  finish(): void {
    this.#show(this.session.finish());
  }

  undo(): void {
    this.#rewind(undoMove(this.session));
  }

  redo(): void {
    this.#show(this.#playedOut(this.session.redo()));
  }

  restart(): void {
    this.#rewind(this.session.restart());
  }

  retryFrom(review: Review): void {
    this.#rewind(this.session.retryFrom(review));
  }

  hint(): Promise<void> {
    return this.#ask(async (signal) => {
      const line = await this.session.hint((level, played) =>
        inOwnWorker((tasks) => tasks.hint(level, played), { signal }),
      );
      const move = line?.[0];
      if (!line || !move || signal.aborted) return { kind: 'no-win' };
      this.preview(move);
      return { kind: 'hint', move, reason: explainHint(this.session.state, line) };
    });
  }

  review(): Promise<void> {
    const onProgress = (fraction: number): void => {
      this.answer.value = { kind: 'searching', fraction };
    };
    return this.#ask(async (signal) => {
      const review = await this.session.review((level, played) =>
        inOwnWorker((tasks) => tasks.review(level, played), { signal, onProgress }),
      );
      return review ? { kind: 'review', review } : { kind: 'no-review' };
    });
  }

  /** Clears the answer, and cancels the search for one. */
  dismiss(): void {
    this.#search?.abort();
    this.answer.value = undefined;
  }

  async #ask(search: (signal: AbortSignal) => Promise<Answer>): Promise<void> {
    this.dismiss();
    this.#search = new AbortController();
    const { signal } = this.#search;
    this.answer.value = { kind: 'searching' };
    const answer = await search(signal).catch((): Answer => ({ kind: 'solver-failed' }));
    if (!signal.aborted) this.answer.value = answer;
  }

  /** After a level's last move, the rest of the game follows by itself. */
  #playedOut(moved: Moved): Moved {
    if (!moved.ok || !isOutOfMoves(this.session.state)) return moved;
    const rest = this.session.wait();
    return rest.ok ? ok({ events: [...moved.value.events, ...rest.value.events] }) : moved;
  }

  #rewind(moved: Moved): void {
    if (this.#show(moved)) playSound('undo');
  }

  /** Tells whether the move was made. */
  #show(moved: Moved): boolean {
    this.#search?.abort();
    if (!moved.ok) this.refuse(moved.error);
    else this.show(moved.value.events, [describeThreats(this.session.threats), describeEnding(this.session.state)]);
    return moved.ok;
  }
}
