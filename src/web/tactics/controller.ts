import { batch } from '@preact/signals';
import type { Hint, Played, TacticSession } from '../../app/tactics/session.ts';
import type { LawnEvent } from '../../lawn/events.ts';
import type { Move } from '../../lawn/moves.ts';
import type { State } from '../../lawn/state.ts';
import { Outlook } from '../lawn/outlook.ts';
import { Hand } from '../lawn/play/hand.ts';
import { playSound } from '../ui/sounds.ts';

/** Turns what the player does at a tactic into calls on its session, and the replies into signals for the screen. */
export class TacticController extends Hand<{ readonly kind: 'hint'; readonly hint: Hint }> {
  declare readonly session: TacticSession;

  /** A skip is always shown, since it never wins as the last move: the tactic would need a move fewer. */
  protected outlookOf(state: State, move: Move): Outlook | undefined {
    return Outlook.of(state, move, move.kind === 'skip' || this.session.canPreview ? 'turn' : 'none');
  }

  play(move: Move): void {
    this.#answer(this.session.play(move));
  }

  undo(): void {
    if (this.#answer(this.session.undo())) playSound('undo');
  }

  restart(): void {
    if (this.#answer(this.session.restart())) playSound('undo');
  }

  hint(): void {
    const hint = this.session.hint();
    const { move, isExact } = hint;
    batch(() => {
      this.#show([]);
      if (isExact) this.preview(move);
      else this.hold(move.kind === 'place' ? move.plant : 'shovel');
      this.answer.value = { kind: 'hint', hint };
    });
  }

  giveUp(): void {
    const events = this.session.giveUp();
    this.stage.show(this.session.start);
    this.#show(events);
  }

  /** Tells whether it was done. */
  #answer(played: Played): boolean {
    if (played.ok) this.#show(played.value.events);
    else this.refuse(played.error);
    return played.ok;
  }

  #show(events: readonly LawnEvent[]): void {
    this.show(events, [], this.session.moves);
  }
}
