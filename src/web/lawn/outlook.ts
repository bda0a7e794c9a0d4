// The coming turn, sorted by whom it befalls. It is read off the events of playing ahead, so it states no rule.
import type { Tile } from '../../lawn/board.ts';
import { digest, type News } from '../../lawn/digest.ts';
import type { LawnEvent } from '../../lawn/events.ts';
import { type Threat, threats, WARNING_TURNS } from '../../lawn/forecast.ts';
import type { Move } from '../../lawn/moves.ts';
import { type Played, play } from '../../lawn/play.ts';
import type { State } from '../../lawn/state.ts';

export type Fate = 'walks' | 'bites' | 'turns' | 'dies';

/** The events with anyone's fate in them, the last of which stands: one that walks onto a mine dies. */
const ZOMBIE_FATES: Partial<Record<LawnEvent['kind'], Fate>> = {
  walked: 'walks',
  'bit-plant': 'bites',
  'bit-zombie': 'bites',
  hypnotized: 'turns',
  died: 'dies',
};

export function tileKey({ x, y }: Tile): string {
  return `${x} ${y}`;
}

export class Outlook {
  readonly move: Move;
  /** By zombie id. */
  readonly fates = new Map<number, Fate>();
  /** The health that will be lost: a zombie's by its id, a plant's by its `tileKey`. */
  readonly damage = new Map<number | string, number>();
  readonly threats: Threat[] = [];
  readonly news: readonly News[];
  readonly walkers: number;
  readonly wins: boolean;

  private constructor(move: Move, { state, events }: Played) {
    this.move = move;
    this.news = digest(events);
    this.walkers = events.filter(({ kind }) => kind === 'walked').length;
    this.wins = state.status === 'won';
    for (const event of events) this.#note(event);
    for (const threat of threats(state, WARNING_TURNS - 1))
      this.threats.push({ ...threat, inTurns: threat.inTurns + 1 });
  }

  /** What the move would bring about, or nothing if the rules refuse it. */
  static of(state: State, move: Move): Outlook | undefined {
    const played = play(state, move);
    return played.ok ? new Outlook(move, played.value) : undefined;
  }

  #note(event: LawnEvent): void {
    const fate = ZOMBIE_FATES[event.kind];
    if (fate && 'zombie' in event) this.fates.set(event.zombie.id, fate);
    for (const [victim, damage] of wounds(event)) this.damage.set(victim, (this.damage.get(victim) ?? 0) + damage);

    if (event.kind === 'lost') this.threats.push({ y: event.y, loses: 'game', inTurns: 1 });
    if (event.kind === 'mowed') {
      this.threats.push({ y: event.y, loses: 'mower', inTurns: 1 });
      for (const { id } of event.zombies) this.fates.set(id, 'dies');
    }
  }
}

function wounds(event: LawnEvent): (readonly [victim: number | string, damage: number])[] {
  switch (event.kind) {
    case 'shot':
      return [[event.zombie.id, event.damage]];
    case 'bit-zombie':
      return [[event.target.id, event.damage]];
    case 'bit-plant':
      return [[tileKey(event.plant), event.damage]];
    case 'exploded':
      return event.zombies.map(({ id }) => [id, event.damage]);
    default:
      return [];
  }
}
