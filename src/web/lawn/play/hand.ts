import { computed, type Signal, signal } from '@preact/signals';
import type { LawnSession } from '../../../app/lawn-session.ts';
import type { Tile } from '../../../lawn/board.ts';
import type { Tool } from '../../../lawn/game.ts';
import type { Move } from '../../../lawn/moves.ts';
import { SKIP } from '../../../lawn/moves.ts';
import type { State } from '../../../lawn/state.ts';
import { playSound } from '../../ui/sounds.ts';
import type { Outlook } from '../outlook.ts';
import { Stage } from '../scene.ts';

type Session = Pick<LawnSession, 'state' | 'affordablePlants' | 'refusalOf'>;

/** What the player holds over a lawn, and where they point it. */
export abstract class Hand {
  readonly session: Session;
  readonly stage: Stage;
  abstract readonly answer: Signal<{ readonly kind: string } | undefined>;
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

  #moveAt({ x, y }: Tile): Move | undefined {
    const tool = this.tool.value;
    if (tool === null) return undefined;
    return tool === 'shovel' ? { kind: 'remove', x, y } : { kind: 'place', plant: tool, x, y };
  }
}
