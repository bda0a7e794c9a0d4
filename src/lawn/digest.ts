import { sum } from '../core/sum.ts';
import { type Crowd, gather } from './crowds.ts';
import type { LawnEvent, PlantRef } from './events.ts';

type CrowdNews =
  'chilled' | 'enraged' | 'hypnotized' | 'sidestepped' | 'vaulted' | 'surfaced' | 'died' | 'left' | 'arrived';
type PlantNews = 'placed' | 'removed' | 'bit-plant' | 'plant-eaten' | 'exploded';
type TrapNews = 'sprang' | 'spiked';

/** One line's worth of what happened. */
export type News =
  | { readonly code: PlantNews; readonly plants: readonly PlantRef[] }
  | { readonly code: CrowdNews | TrapNews; readonly crowds: readonly Crowd[] }
  | { readonly code: 'shot'; readonly shots: number; readonly damage: number }
  | { readonly code: 'sun'; readonly amount: number }
  | { readonly code: 'bit-zombie' | 'mowed' | 'lost'; readonly lanes: readonly number[] }
  | { readonly code: 'wave-began'; readonly wave: number };

/** The events of one turn, or of many, gathered into a few items however crowded the lawn is. */
export function digest(events: readonly LawnEvent[]): News[] {
  const all = <K extends LawnEvent['kind']>(kind: K): (LawnEvent & { kind: K })[] =>
    events.filter((event): event is LawnEvent & { kind: K } => event.kind === kind);

  const plants = (code: PlantNews): News[] => {
    const found = new Map(all(code).map(({ plant }) => [`${plant.x} ${plant.y}`, plant]));
    return found.size > 0 ? [{ code, plants: [...found.values()] }] : [];
  };
  const crowds = (code: CrowdNews | TrapNews): News[] => {
    // Over several turns the same thing can befall one zombie again, and it still counts as one.
    const met = all(code).flatMap((event) => ('zombies' in event ? event.zombies : event.zombie));
    const zombies = [...new Map(met.map(({ id, type, y }) => [id, { type, lane: y }])).values()];
    return zombies.length > 0 ? [{ code, crowds: gather(zombies) }] : [];
  };
  const lanes = (code: 'bit-zombie' | 'mowed' | 'lost'): News[] => {
    const found = new Set(all(code).map((event) => ('y' in event ? event.y : event.zombie.y)));
    return found.size > 0 ? [{ code, lanes: [...found].sort() }] : [];
  };
  const amount = sum([...all('sun-fell'), ...all('sun-made')].map((event) => event.amount));
  const shots = all('shot').map(({ damage }) => damage);

  return [
    plants('placed'),
    plants('removed'),
    amount > 0 ? [{ code: 'sun', amount } as const] : [],
    shots.length > 0 ? [{ code: 'shot', shots: shots.length, damage: sum(shots) } as const] : [],
    crowds('chilled'),
    crowds('enraged'),
    crowds('surfaced'),
    crowds('vaulted'),
    plants('bit-plant'),
    plants('plant-eaten'),
    crowds('sidestepped'),
    crowds('hypnotized'),
    lanes('bit-zombie'),
    crowds('sprang'),
    crowds('spiked'),
    plants('exploded'),
    crowds('died'),
    crowds('left'),
    lanes('mowed'),
    all('wave-began')
      .slice(-1)
      .map(({ wave }) => ({ code: 'wave-began', wave }) as const),
    crowds('arrived'),
    lanes('lost'),
  ].flat();
}
