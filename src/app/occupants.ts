// Who stands on a tile, and all that the rules will use of each. Both front ends put it into words.
import { isSameTile, type Sidestep, type Tile } from '../lawn/board.ts';
import type { PlantType } from '../lawn/plants.ts';
import type { PlantView, View, ZombieView } from '../lawn/view.ts';
import type { ZombieType } from '../lawn/zombies.ts';

export type Trait =
  | { readonly code: 'health'; readonly hp: number }
  | { readonly code: 'sun' | 'arming' | 'fuse' | 'step'; readonly inTurns: number }
  | { readonly code: 'diverts' | 'dodges'; readonly toLane: number }
  | { readonly code: 'armed' | 'chilled' | 'hypnotized' | 'enraged' | 'pole' | 'no-pole' | 'underground' };

/** One occupant, or several that are alike in every trait. */
export interface Occupants {
  readonly type: PlantType | ZombieType;
  readonly count: number;
  readonly traits: readonly Trait[];
}

/** The plant, then the zombies in order of arrival. */
export function occupantsOf({ plants, zombies }: View, tile: Tile): Occupants[] {
  const isHere = (piece: Tile): boolean => isSameTile(piece, tile);
  const each = [
    ...plants.filter(isHere).map((plant) => ({ type: plant.type, traits: plantTraits(plant) })),
    ...zombies.filter(isHere).map((zombie) => ({ type: zombie.type, traits: zombieTraits(zombie) })),
  ];
  const alike = new Map<string, Occupants>();
  for (const occupant of each) {
    const key = JSON.stringify(occupant);
    alike.set(key, { ...occupant, count: (alike.get(key)?.count ?? 0) + 1 });
  }
  return [...alike.values()];
}

function plantTraits({ y, hp, sunIn, armedIn, fuseIn, sidestep }: PlantView): Trait[] {
  return held([
    { code: 'health', hp },
    sunIn !== undefined && { code: 'sun', inTurns: sunIn },
    armedIn !== undefined && (armedIn > 0 ? { code: 'arming', inTurns: armedIn } : { code: 'armed' }),
    fuseIn !== undefined && { code: 'fuse', inTurns: fuseIn },
    sidestep !== undefined && { code: 'diverts', toLane: laneAfter(sidestep, y) },
  ]);
}

function zombieTraits(zombie: ZombieView): Trait[] {
  const { y, hp, chilled, hypnotized, enraged, hasPole, underground, sidestep, stepIn } = zombie;
  return held([
    { code: 'health', hp },
    chilled && { code: 'chilled' },
    hypnotized && { code: 'hypnotized' },
    enraged && { code: 'enraged' },
    hasPole !== undefined && { code: hasPole ? 'pole' : 'no-pole' },
    underground === true && { code: 'underground' },
    sidestep !== undefined && { code: 'dodges', toLane: laneAfter(sidestep, y) },
    { code: 'step', inTurns: stepIn },
  ]);
}

function held(traits: readonly (Trait | false)[]): Trait[] {
  return traits.filter((trait) => trait !== false);
}

/** A lane's number means the same when the page turns the lawn upright, where "up" would not. */
function laneAfter(sidestep: Sidestep, y: number): number {
  return sidestep === 'up' ? y - 1 : y + 1;
}
