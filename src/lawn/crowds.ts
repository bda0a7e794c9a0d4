import type { ZombieType } from './zombies.ts';

/** Zombies of one type in one lane. */
export interface Crowd {
  readonly type: ZombieType;
  readonly lane: number;
  readonly count: number;
}

/** Counts zombies by lane and type, top lane first. */
export function gather(zombies: readonly Omit<Crowd, 'count'>[]): Crowd[] {
  const crowds = new Map<string, Crowd>();
  for (const { type, lane } of zombies) {
    const key = `${lane} ${type}`;
    crowds.set(key, { type, lane, count: (crowds.get(key)?.count ?? 0) + 1 });
  }
  return [...crowds.values()].sort((a, b) => a.lane - b.lane);
}
