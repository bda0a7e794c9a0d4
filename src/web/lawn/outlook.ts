// The coming turn, sorted by whom it befalls. It is read off the events of playing ahead, so it states no rule.
import { COLUMNS, type Tile } from '../../lawn/board.ts';
import { digest, type News } from '../../lawn/digest.ts';
import type { LawnEvent, ZombieRef } from '../../lawn/events.ts';
import { type Threat, threats, WARNING_TURNS } from '../../lawn/forecast.ts';
import { type Move, SKIP } from '../../lawn/moves.ts';
import { PLANTS } from '../../lawn/plants.ts';
import { type Played, play } from '../../lawn/play.ts';
import type { State } from '../../lawn/state.ts';
import { type PlantView, view } from '../../lawn/view.ts';

export type Fate = 'bites' | 'turns' | 'dies';

/** One stretch of a zombie's way. It can have several in a turn: a step onto a Spring Bean, then the flight back. */
export interface Leg {
  readonly way: 'walk' | 'sidestep' | 'vault' | 'flight';
  readonly from: Tile;
  readonly to: Tile;
}

export type Shot = Pick<LawnEvent & { readonly kind: 'shot' }, 'plant' | 'zombie' | 'through'>;

export interface Blast extends Tile {
  readonly radius: number;
  /** Whether it comes only in the turn after, from the plant that the move places. */
  readonly isLater: boolean;
}

/** What the turn costs the zombies who now stand on one tile, wherever it overtakes them. */
export interface Toll extends Tile {
  readonly deaths: number;
  /** The most that any survivor takes. */
  readonly damage: number;
}

/** The events with anyone's fate in them, the last of which stands: one that bites a mine may die of it. */
const ZOMBIE_FATES: Partial<Record<LawnEvent['kind'], Fate>> = {
  'bit-plant': 'bites',
  'bit-zombie': 'bites',
  hypnotized: 'turns',
  died: 'dies',
};

/** How much is shown: the turn and the warnings beyond it; the turn alone; or only where the move goes. */
export type Foresight = 'warnings' | 'turn' | 'none';

export function tileKey({ x, y }: Tile): string {
  return `${x} ${y}`;
}

export class Outlook {
  readonly move: Move;
  readonly foresight: Foresight;
  /** The plant that the move places. */
  readonly planted: PlantView | undefined;
  /** By zombie id. */
  readonly fates = new Map<number, Fate>();
  /** By zombie id, for those that move. */
  readonly routes = new Map<number, Leg[]>();
  /** The health that will be lost: a zombie's by its id, a plant's by its `tileKey`. */
  readonly damage = new Map<number | string, number>();
  readonly shots: Shot[] = [];
  readonly blasts: Blast[] = [];
  readonly tolls: readonly Toll[];
  readonly threats: Threat[] = [];
  readonly news: readonly News[];
  readonly walkers: number;
  readonly wins: boolean;
  /** By zombie id: where each that the turn touches stands before it. */
  readonly #origins = new Map<number, Tile>();

  private constructor(move: Move, { state, events: all }: Played, foresight: Foresight) {
    const events = foresight === 'none' ? [] : all;
    this.move = move;
    this.foresight = foresight;
    this.planted = plantedBy(move, state);
    this.news = digest(events);
    this.walkers = events.filter(({ kind }) => kind === 'walked').length;
    this.wins = events.some(({ kind }) => kind === 'won');
    for (const event of events) this.#note(event);
    this.tolls = this.#countTolls();
    if (foresight !== 'none') this.blasts.push(...laterBlasts(move, state));
    for (const threat of foresight === 'warnings' ? threats(state, WARNING_TURNS - 1) : [])
      this.threats.push({ ...threat, inTurns: threat.inTurns + 1 });
  }

  /** What the move would bring about, or nothing if the rules refuse it. */
  static of(state: State, move: Move, foresight: Foresight = 'warnings'): Outlook | undefined {
    const played = play(state, move);
    return played.ok ? new Outlook(move, played.value, foresight) : undefined;
  }

  #note(event: LawnEvent): void {
    for (const [{ id, x, y }, way, from] of stepsIn(event)) {
      this.#meet(id, from);
      this.routes.set(id, [...(this.routes.get(id) ?? []), { way, from, to: { x, y } }]);
    }
    for (const zombie of woundedIn(event)) {
      this.#meet(zombie.id, zombie);
      if ('damage' in event) this.#wound(zombie.id, event.damage);
      else this.fates.set(zombie.id, 'dies');
    }
    const fate = ZOMBIE_FATES[event.kind];
    if (fate && 'zombie' in event) this.fates.set(event.zombie.id, fate);

    if (event.kind === 'bit-plant') this.#wound(tileKey(event.plant), event.damage);
    if (event.kind === 'shot') this.shots.push(event);
    if (event.kind === 'lost') this.threats.push({ y: event.y, loses: 'game', inTurns: 1 });
    if (event.kind === 'mowed') this.threats.push({ y: event.y, loses: 'mower', inTurns: 1 });
    this.blasts.push(...blastsIn(event, false));
  }

  #meet(id: number, { x, y }: Tile): void {
    if (!this.#origins.has(id)) this.#origins.set(id, { x, y });
  }

  #wound(victim: number | string, damage: number): void {
    this.damage.set(victim, (this.damage.get(victim) ?? 0) + damage);
  }

  #countTolls(): Toll[] {
    const tolls = new Map<string, Toll>();
    for (const [id, tile] of this.#origins) {
      const toll = tolls.get(tileKey(tile)) ?? { ...tile, deaths: 0, damage: 0 };
      const damage = this.damage.get(id) ?? 0;
      if (this.fates.get(id) === 'dies') tolls.set(tileKey(tile), { ...toll, deaths: toll.deaths + 1 });
      else if (damage > toll.damage) tolls.set(tileKey(tile), { ...toll, damage });
    }
    return [...tolls.values()];
  }
}

/** Who moves in an event, how, and from where. An arrival steps in from the road. */
export function stepsIn(event: LawnEvent): (readonly [zombie: ZombieRef, way: Leg['way'], from: Tile])[] {
  switch (event.kind) {
    case 'arrived':
      return [[event.zombie, 'walk', { x: COLUMNS, y: event.zombie.y }]];
    case 'walked':
      return [[event.zombie, 'walk', { x: event.from, y: event.zombie.y }]];
    case 'sidestepped':
      return [[event.zombie, 'sidestep', { x: event.zombie.x, y: event.fromLane }]];
    case 'vaulted':
      return [[event.zombie, 'vault', { x: event.plant.x, y: event.plant.y }]];
    case 'sprang':
      return event.zombies.map((zombie) => [zombie, 'flight', { x: event.plant.x, y: event.plant.y }]);
    default:
      return [];
  }
}

function woundedIn(event: LawnEvent): readonly ZombieRef[] {
  switch (event.kind) {
    case 'shot':
      return [event.zombie];
    case 'bit-zombie':
      return [event.target];
    case 'exploded':
    case 'spiked':
    case 'mowed':
      return event.zombies;
    default:
      return [];
  }
}

/** As it stands before the turn goes on, but for its countdowns, which start only once it is planted. */
function plantedBy(move: Move, after: State): PlantView | undefined {
  if (move.kind !== 'place') return undefined;
  const { plant: type, x, y } = move;
  const sidestep = view(after).plants.find((plant) => plant.x === x && plant.y === y)?.sidestep;
  return { type, x, y, hp: PLANTS[type].health, ...(sidestep && { sidestep }) };
}

function blastsIn(event: LawnEvent, isLater: boolean): Blast[] {
  if (event.kind !== 'exploded') return [];
  return [{ x: event.plant.x, y: event.plant.y, radius: event.radius ?? 0, isLater }];
}

/** A bomb is aimed a turn before it goes off, so its blast is looked for one turn further on. */
function laterBlasts(move: Move, after: State): Blast[] {
  if (move.kind !== 'place' || PLANTS[move.plant].role !== 'explosive') return [];
  const played = play(after, SKIP);
  const blasts = played.ok ? played.value.events.flatMap((event) => blastsIn(event, true)) : [];
  return blasts.filter((blast) => tileKey(blast) === tileKey(move));
}
