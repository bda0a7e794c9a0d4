import { asLevel, dealLevel } from './deal.ts';
import type { Level, Wave } from './level.ts';

function isOpen(wave: Wave): boolean {
  return wave.kind === 'classic' || wave.zombies.some(({ lane }) => lane === undefined);
}

/** Whether another seed makes another game of this level. */
export function hasOpenLanes({ waves }: Pick<Level, 'waves'>): boolean {
  return waves.some(isOpen);
}

/** The level as this seed deals it, whatever seed it is played with. A wave that had all its lanes is left as written. */
export function withLanesDrawn(level: Level, seed: string): Level {
  const drawn = asLevel(dealLevel(level, seed)).waves;
  return { ...level, waves: level.waves.map((wave, index) => (isOpen(wave) ? (drawn[index] ?? wave) : wave)) };
}
