import { type Signal, signal } from '@preact/signals';
import type { LawnEvent } from '../../lawn/events.ts';
import { type Move, SKIP } from '../../lawn/moves.ts';
import { play } from '../../lawn/play.ts';
import type { State } from '../../lawn/state.ts';
import { type View, view } from '../../lawn/view.ts';
import { prefersStillness } from '../shell/settings.ts';
import { playSound, type Sound } from '../ui/sounds.ts';

/** What the board shows: a position, and the events of the one turn that led to it. */
export interface Scene {
  readonly id: number;
  readonly state: State;
  readonly lawn: View;
  readonly events: readonly LawnEvent[];
  /** Whether it is a turn in the middle of a wait, which passes quickly. */
  readonly isFleeting: boolean;
}

/** The ids of the zombies that come in from the road. */
export function arrivalsIn({ events }: Scene): Set<number> {
  return new Set(events.flatMap((event) => (event.kind === 'arrived' ? event.zombie.id : [])));
}

const FLEETING_TURN_MS = 330;
/** A longer wait is cut straight to its end. */
const MOST_TURNS_SHOWN = 40;

/** Each sound with its delay in seconds, which keeps it in step with effects.css. */
const SOUNDS: Partial<Record<LawnEvent['kind'], readonly [Sound, number]>> = {
  placed: ['plant', 0],
  removed: ['dig', 0],
  'sun-fell': ['sun', 0.1],
  'sun-made': ['sun', 0.1],
  shot: ['shoot', 0.1],
  died: ['fall', 0.4],
  'bit-plant': ['bite', 0.4],
  'bit-zombie': ['bite', 0.4],
  hypnotized: ['charm', 0.4],
  arrived: ['groan', 0.4],
  mowed: ['mower', 0.5],
  exploded: ['blast', 0.4],
  sidestepped: ['hop', 0.3],
  vaulted: ['hop', 0.3],
  sprang: ['spring', 0.3],
  spiked: ['bite', 0.4],
  surfaced: ['dig', 0.4],
  won: ['win', 0.8],
  lost: ['lose', 0.8],
};

/** A wait may begin with the last move that a level allows. */
function firstMoveIn([first]: readonly LawnEvent[]): Move {
  if (first?.kind !== 'placed' && first?.kind !== 'removed') return SKIP;
  const { type, x, y } = first.plant;
  return first.kind === 'placed' ? { kind: 'place', plant: type, x, y } : { kind: 'remove', x, y };
}

/** Runs the show. The game is always ahead of it, never waiting for it, so any input can cut it short. */
export class Stage {
  readonly scene: Signal<Scene>;
  #destination: State;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(state: State) {
    this.#destination = state;
    this.scene = signal({ id: 0, state, lawn: view(state), events: [], isFleeting: false });
  }

  /**
   * Goes to a position: through the events that led to it if there are any, and otherwise at once. Where more than the
   * first of those turns has a move, `line` gives the game's moves from its start.
   */
  show(state: State, events: readonly LawnEvent[] = [], line?: readonly Move[]): void {
    clearTimeout(this.#timer);
    const from = this.#destination;
    this.#destination = state;
    const turns = state.turn - from.turn;
    if (turns <= 1 || events.length === 0) this.#present(state, events);
    else if (turns <= MOST_TURNS_SHOWN && !prefersStillness.value)
      this.#playOnFrom(from, line?.slice(from.turn) ?? [firstMoveIn(events)]);
    else
      this.#present(
        state,
        events.filter(({ kind }) => kind === 'won' || kind === 'lost'),
      );
  }

  /** Ends a wait that is being shown. */
  catchUp(): void {
    if (this.scene.value.isFleeting) this.show(this.#destination);
  }

  #playOnFrom(state: State, [move = SKIP, ...later]: readonly Move[]): void {
    const played = play(state, move);
    if (!played.ok) return;
    const { state: next, events } = played.value;
    const isLast = next.turn === this.#destination.turn;
    this.#present(isLast ? this.#destination : next, events);
    if (!isLast) this.#timer = setTimeout(() => this.#playOnFrom(next, later), FLEETING_TURN_MS);
  }

  #present(state: State, events: readonly LawnEvent[]): void {
    const isFleeting = state !== this.#destination;
    this.scene.value = { id: this.scene.value.id + 1, state, lawn: view(state), events, isFleeting };
    const sounds = new Map(events.map(({ kind }) => SOUNDS[kind]).filter((sound) => sound !== undefined));
    for (const [sound, delay] of sounds) playSound(sound, isFleeting ? delay / 3 : delay);
  }
}
