// Who is pictured on each level of the campaign's map.
import type { Level } from '../../../lawn/level/level.ts';
import type { PlantType, ZombieType } from '../../../lawn/roster.ts';

export interface Cover {
  readonly plant: PlantType | undefined;
  readonly zombie: ZombieType | undefined;
}

export function coversOf(levels: readonly Level[]): Cover[] {
  const plants = longestUnseen(levels.map(({ plants }) => plants));
  const zombies = longestUnseen(levels.map(zombiesOf));
  return levels.map((_, index) => ({ plant: plants[index], zombie: zombies[index] }));
}

function zombiesOf({ standing = [], waves }: Level): ZombieType[] {
  return [...standing, ...waves.flatMap((wave) => (wave.kind === 'listed' ? wave.zombies : []))].map(
    ({ type }) => type,
  );
}

/** From each cast, whoever has gone longest without a picture: so a newcomer always gets one. */
function longestUnseen<T>(casts: readonly (readonly T[])[]): (T | undefined)[] {
  const covers: (T | undefined)[] = [];
  for (const cast of casts) covers.push(cast.toSorted((a, b) => covers.lastIndexOf(a) - covers.lastIndexOf(b))[0]);
  return covers;
}
