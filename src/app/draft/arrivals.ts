// The lane-by-turn grid of one wave.
import type { ZombieEntry } from '../../lawn/level/level.ts';
import type { ZombieType } from '../../lawn/zombies.ts';
import type { Draft } from './draft.ts';
import { entriesOf, setWave } from './waves.ts';

/** A square of the grid. Without a lane, the seed draws one for each zombie. */
export type Slot = Pick<ZombieEntry, 'lane' | 'turn'>;

export function isIn(entry: ZombieEntry, { lane, turn }: Slot): boolean {
  return entry.turn === turn && entry.lane === lane;
}

/** Changing a classic wave first spells it out, as it is shown. */
export function addZombies(draft: Draft, index: number, slot: Slot, type: ZombieType, count: number): Draft {
  const entries = entriesOf(draft, index);
  const lastThere = entries.findLastIndex((entry) => isIn(entry, slot));
  const last = entries[lastThere];
  // Zombies of one turn arrive in the order listed, so the newcomers go after the others.
  const place = entries.findLastIndex(({ turn }) => turn <= slot.turn) + 1;
  const zombies =
    last?.type === type
      ? entries.with(lastThere, { ...last, count: last.count + count })
      : entries.toSpliced(place, 0, { type, ...slot, count });
  return setWave(draft, index, { kind: 'listed', zombies });
}

/** Takes up to `count` zombies from a square, the last to arrive first. */
export function removeZombies(draft: Draft, index: number, slot: Slot, count: number): Draft {
  const entries = entriesOf(draft, index);
  if (!entries.some((entry) => isIn(entry, slot))) return draft;
  let left = count;
  const kept = entries.toReversed().flatMap((entry) => {
    const taken = isIn(entry, slot) ? Math.min(left, entry.count) : 0;
    left -= taken;
    return taken === entry.count ? [] : { ...entry, count: entry.count - taken };
  });
  return setWave(draft, index, { kind: 'listed', zombies: kept.reverse() });
}

/** How many there are of each type, in order of first appearance. */
export function countByType(entries: readonly Pick<ZombieEntry, 'type' | 'count'>[]): [ZombieType, number][] {
  const counts = new Map<ZombieType, number>();
  for (const { type, count } of entries) counts.set(type, (counts.get(type) ?? 0) + count);
  return [...counts];
}
