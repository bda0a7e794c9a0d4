import type { Tile } from './board.ts';
import type { PlantType, ZombieType } from './roster.ts';

export interface PlantRef extends Tile {
  readonly type: PlantType;
}

/** A zombie, where it stands once the event has happened. */
export interface ZombieRef extends Tile {
  readonly id: number;
  readonly type: ZombieType;
}

/** What happened in a turn, in the order in which it happened. */
export type LawnEvent =
  | { readonly kind: 'placed' | 'removed' | 'plant-eaten'; readonly plant: PlantRef }
  | { readonly kind: 'sun-fell'; readonly amount: number }
  | { readonly kind: 'sun-made'; readonly plant: PlantRef; readonly amount: number }
  | {
      readonly kind: 'shot' | 'bit-plant';
      readonly plant: PlantRef;
      readonly zombie: ZombieRef;
      readonly damage: number;
      /** The Torchwood that a shot passed. */
      readonly through?: PlantRef;
    }
  | { readonly kind: 'sidestepped'; readonly zombie: ZombieRef; readonly fromLane: number }
  | { readonly kind: 'vaulted'; readonly zombie: ZombieRef; readonly plant: PlantRef }
  | { readonly kind: 'sprang'; readonly plant: PlantRef; readonly zombies: readonly ZombieRef[] }
  | { readonly kind: 'bit-zombie'; readonly zombie: ZombieRef; readonly target: ZombieRef; readonly damage: number }
  | { readonly kind: 'walked'; readonly zombie: ZombieRef; readonly from: number }
  | {
      readonly kind: 'arrived' | 'chilled' | 'enraged' | 'hypnotized' | 'surfaced' | 'died' | 'left';
      readonly zombie: ZombieRef;
    }
  | { readonly kind: 'mowed'; readonly y: number; readonly zombies: readonly ZombieRef[] }
  | {
      readonly kind: 'exploded' | 'spiked';
      readonly plant: PlantRef;
      readonly zombies: readonly ZombieRef[];
      readonly damage: number;
      /** How many tiles it reached each way, if more than its own. */
      readonly radius?: number;
    }
  | { readonly kind: 'wave-began'; readonly wave: number }
  | { readonly kind: 'won' }
  | { readonly kind: 'lost'; readonly y: number };

/** Where a turn reports to. The solver passes none, and `log?.push(…)` then doesn't even build the event. */
export type EventLog = LawnEvent[] | undefined;

export function plantRef({ type, x, y }: PlantRef): PlantRef {
  return { type, x, y };
}

export function zombieRef({ id, type, x, y }: ZombieRef): ZombieRef {
  return { id, type, x, y };
}
