import { batch, computed, type Signal, signal } from '@preact/signals';
import type { LawnSession } from '../../../app/lawn-session.ts';
import type { AnyProblem } from '../../../app/problems.ts';
import type { Tile } from '../../../lawn/board.ts';
import { digest } from '../../../lawn/digest.ts';
import type { LawnEvent } from '../../../lawn/events.ts';
import type { Tool } from '../../../lawn/game.ts';
import { type Move, SKIP } from '../../../lawn/moves.ts';
import type { State } from '../../../lawn/state.ts';
import { announce } from '../../ui/notices.tsx';
import { playSound } from '../../ui/sounds.ts';
import { lawnWords } from '../../words.ts';
import { describeNews } from '../describe.ts';
import type { Outlook } from '../outlook.ts';
import { Stage } from '../scene.ts';

type Session = Pick<LawnSession, 'state' | 'affordablePlants' | 'refusalOf'>;

export type Rebuff = { readonly kind: 'refused'; readonly problem: AnyProblem } | { readonly kind: 'empty-handed' };

/** What the player holds over a lawn, and where they point it. */
export abstract class Hand<Answer = unknown> {
  readonly session: Session;
  readonly stage: Stage;
  /** What there is to say about the player's last request. The next move clears it. */
  readonly answer = signal<Answer | Rebuff>();
  readonly tool: Signal<Tool>;
  /** The tool, from when it is picked up until the next move: the time to say what it does. */
  readonly newTool = signal<Tool>(null);
  /** The tile under the pointer, the focus or a first tap. */
  readonly aim = signal<Tile>();
  readonly aimedMove = computed(() => this.aim.value && this.#moveAt(this.aim.value));

  /** Why the move that is aimed can't be made. */
  readonly refusal = computed(() => {
    const move = this.aimedMove.value;
    // Read, so that it is asked again after each turn.
    void this.stage.scene.value;
    return move && this.session.refusalOf(move);
  });

  /** The coming turn: with the move that is aimed, if the rules allow it, and otherwise with a skip. */
  readonly outlook = computed(() => {
    const { state, isFleeting } = this.stage.scene.value;
    if (isFleeting) return undefined;
    const move = this.aimedMove.value;
    return (move && this.outlookOf(state, move)) || this.outlookOf(state, SKIP);
  });

  constructor(session: Session, tool: Tool = null) {
    this.session = session;
    this.stage = new Stage(session.state);
    this.tool = signal(tool);
  }

  hold(tool: Tool): void {
    if (tool === this.tool.value) return;
    this.tool.value = tool;
    this.newTool.value = tool;
    playSound('select');
  }

  aimAt(tile: Tile | undefined): void {
    this.aim.value = tile;
  }

  /** Has the board show a move, by taking up its tool and aiming it. */
  preview(move: Move): void {
    if (move.kind !== 'skip') this.hold(move.kind === 'place' ? move.plant : 'shovel');
    this.aimAt(move.kind === 'skip' ? undefined : move);
  }

  choose(tile: Tile): void {
    const move = this.#moveAt(tile);
    if (move) this.play(move);
    else this.answer.value = { kind: 'empty-handed' };
  }

  abstract play(move: Move): void;
  protected abstract outlookOf(state: State, move: Move): Outlook | undefined;

  protected refuse(problem: AnyProblem): void {
    this.answer.value = { kind: 'refused', problem };
    playSound('refuse');
  }

  /** Shows where the session now stands, and announces that with `remarks` after it. `line` is as for the stage. */
  protected show(events: readonly LawnEvent[], remarks: readonly string[], line?: readonly Move[]): void {
    const { state } = this.session;
    const report = [lawnWords.value.standing(state.turn, state.sun), describeNews(digest(events)), ...remarks];
    batch(() => {
      this.answer.value = undefined;
      this.newTool.value = null;
      this.stage.show(state, events, line);
      announce(report.filter(Boolean).join(' '));
    });
  }

  #moveAt({ x, y }: Tile): Move | undefined {
    const tool = this.tool.value;
    if (tool === null) return undefined;
    return tool === 'shovel' ? { kind: 'remove', x, y } : { kind: 'place', plant: tool, x, y };
  }
}
