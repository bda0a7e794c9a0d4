// How lanes follow from a seed is promised for good: the order of the draws here must never change.
import { type Random, seededRandom } from '../../core/random.ts';
import { LANES } from '../board.ts';
import type { ZombieType } from '../zombies.ts';
import type { Arrival, DealtLevel, Level, ZombieEntry } from './level.ts';

const BATCHES_IN_A_WAVE = 5;

/** The n-th zombie of a classic batch is the first of these whose number divides n. */
const CLASSIC_MIX: readonly (readonly [number, ZombieType])[] = [
  [10, 'gargantuar'],
  [5, 'football'],
  [4, 'newspaper'],
  [3, 'bucket'],
];

/** Draws every lane that the level leaves open. */
export function dealLevel(level: Level, seed: string): DealtLevel {
  const random = seededRandom(seed);
  const waves = level.waves.map((wave) =>
    wave.kind === 'classic' ? dealClassic(wave.size, random) : dealListed(wave.zombies, random),
  );
  return { ...level, waves };
}

/** The level that is this deal whatever the seed. */
export function asLevel(dealt: DealtLevel): Level {
  const waves = dealt.waves.map((arrivals) => ({
    kind: 'listed' as const,
    zombies: arrivals.map((arrival) => ({ ...arrival, count: 1 })),
  }));
  return { ...dealt, waves };
}

function dealClassic(size: number, random: Random): Arrival[] {
  const batchSize = Math.max(1, Math.floor(size / BATCHES_IN_A_WAVE));
  const arrivals: Arrival[] = [];
  let lane = 0;
  for (let index = 0; index < size; index++) {
    const nth = (index % batchSize) + 1;
    // Within a batch a lane is never drawn twice running.
    lane = nth === 1 ? random.below(LANES) : (lane + 1 + random.below(LANES - 1)) % LANES;
    const type = CLASSIC_MIX.find(([divisor]) => nth % divisor === 0)?.[1] ?? 'basic';
    arrivals.push({ type, lane, turn: Math.floor(index / batchSize) + 1 });
  }
  return arrivals;
}

function dealListed(entries: readonly ZombieEntry[], random: Random): Arrival[] {
  return entries
    .flatMap(({ type, lane, turn, count }) =>
      Array.from({ length: count }, () => ({ type, lane: lane ?? random.below(LANES), turn })),
    )
    .sort((a, b) => a.turn - b.turn);
}
