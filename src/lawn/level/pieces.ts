// The kinds of piece that a level has.
import { type PlantType, ZOMBIE_TYPES, type ZombieType } from '../roster.ts';
import type { DealtLevel } from './level.ts';

/** Those on offer, and then those that only stand on the lawn. */
export function plantsIn({ plants, planted }: DealtLevel): PlantType[] {
  return [...new Set([...plants, ...planted.map(({ type }) => type)])];
}

export function zombiesIn({ standing = [], waves }: DealtLevel): ZombieType[] {
  const types = new Set([...standing, ...waves.flat()].map(({ type }) => type));
  return ZOMBIE_TYPES.filter((type) => types.has(type));
}
