import { asLevel, dealLevel } from '../../lawn/level/deal.ts';
import {
  LEVEL_DEFAULTS,
  LEVEL_LIMITS,
  type Wave,
  waveSize,
  type ZombieEntry,
  zombieCount,
} from '../../lawn/level/level.ts';
import { parseWhole } from '../../lawn/level/mistakes.ts';
import type { Draft, DraftWave } from './draft.ts';

/** How much larger than the one before a new wave is. */
const GROWTH = 5;

/** The wave as a level would hold it. One whose size is mistyped has no zombies. */
export function waveOf(wave: DraftWave): Wave {
  if (wave.kind === 'listed') return wave;
  const size = parseWhole(wave.size, '', LEVEL_LIMITS.waveSize);
  return { kind: 'classic', size: size.ok ? size.value : 0 };
}

export function sizeOf(wave: DraftWave): number {
  return waveSize(waveOf(wave));
}

/** The standing zombies belong to the first wave. */
export function zombiesInWave({ waves, standing }: Draft, index: number): number {
  const wave = waves[index];
  return (wave ? sizeOf(wave) : 0) + (index === 0 ? standing.length : 0);
}

/** Takes the number of waves as typed, and follows it whenever it is a possible one. */
export function setWaveCount(draft: Draft, typed: string): Draft {
  const count = parseWhole(typed, '', LEVEL_LIMITS.waves);
  if (!count.ok) return { ...draft, waveCount: typed };
  const all = [...draft.waves, ...draft.spareWaves];
  let room = LEVEL_LIMITS.zombies - draft.standing.length - zombieCount({ waves: all.map(waveOf) });
  while (all.length < count.value) {
    // Each is a little larger, as long as that leaves the level within its limits.
    const last = all.at(-1);
    const share = Math.floor(room / (count.value - all.length));
    const size = Math.max(1, Math.min((last ? sizeOf(last) : 0) + GROWTH, share, LEVEL_LIMITS.waveSize.max));
    all.push({ kind: 'classic', size: String(size) });
    room -= size;
  }
  return { ...draft, waveCount: typed, waves: all.slice(0, count.value), spareWaves: all.slice(count.value) };
}

function withWaves(draft: Draft, waves: readonly DraftWave[]): Draft {
  const { min, max } = LEVEL_LIMITS.waves;
  if (waves.length < min || waves.length > max) return draft;
  return { ...draft, waves, waveCount: String(waves.length), spareWaves: [] };
}

export function setWave(draft: Draft, index: number, wave: DraftWave): Draft {
  return { ...draft, waves: draft.waves.with(index, wave) };
}

export function insertWave(draft: Draft, index: number, wave: DraftWave): Draft {
  return withWaves(draft, draft.waves.toSpliced(index, 0, wave));
}

export function removeWave(draft: Draft, index: number): Draft {
  return withWaves(draft, draft.waves.toSpliced(index, 1));
}

export function moveWave(draft: Draft, from: number, to: number): Draft {
  const [moved, displaced] = [draft.waves[from], draft.waves[to]];
  return moved && displaced ? withWaves(draft, draft.waves.with(from, displaced).with(to, moved)) : draft;
}

/** A wave's zombies. A classic wave's are those that the draft's seed deals. */
export function entriesOf({ waves, seed }: Pick<Draft, 'waves' | 'seed'>, index: number): readonly ZombieEntry[] {
  const wave = waves[index];
  if (wave?.kind !== 'classic') return wave?.zombies ?? [];
  // The waves before it draw their lanes first. A draft with too many zombies can't be played, so any lanes will do.
  const upTo = waves.slice(0, index + 1).map(waveOf);
  const dealt = zombieCount({ waves: upTo }) > LEVEL_LIMITS.zombies ? upTo.slice(-1) : upTo;
  const level = dealLevel({ ...LEVEL_DEFAULTS, name: '', waves: dealt }, seed);
  const [spelledOut] = asLevel({ ...level, waves: level.waves.slice(-1) }).waves;
  return spelledOut?.kind === 'listed' ? spelledOut.zombies : [];
}
