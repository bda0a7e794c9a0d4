import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

export interface Random {
  /** A whole number from 0 to `bound - 1`. */
  below(bound: number): number;
  /** A number from 0 up to, but not including, 1. */
  fraction(): number;
}

/** The same draws for the same seed, on every machine and in every release: shared games depend on it. */
export function seededRandom(seed: string): Random {
  // Hashed, because the generator's first draws from neighbouring seeds form a pattern.
  const hash = new DataView(sha256(utf8ToBytes(seed)).buffer);
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => hash.getInt32(offset)));
  return { below: (bound) => uniformInt(generator, 0, bound - 1), fraction: () => uniformFloat32(generator) };
}

/** Draws from the system's secure source. */
export function secureRandom(): Random {
  // A call to the system costs far more than a draw, so they are fetched in bulk.
  const pool = new Uint32Array(256);
  let left = 0;
  const fraction = (): number => {
    if (left === 0) left = crypto.getRandomValues(pool).length;
    return (pool[--left] ?? 0) / 2 ** 32;
  };
  return { below: (bound) => Math.floor(fraction() * bound), fraction };
}

export function pick<T>(random: Random, items: readonly T[]): T {
  const item = items[random.below(items.length)];
  if (item === undefined) throw new RangeError('There is nothing to pick from.');
  return item;
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random.below(left.length), 1));
}
