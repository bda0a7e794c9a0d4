// A level while it is being made. Numbers are held as typed, so a draft can be wrong in ways that a level can't.

import * as v from 'valibot';
import { ALL_COLUMNS, ALL_LANES, isSameTile, type Tile } from '../../lawn/board.ts';
import { LEVEL_LIMITS, type Level } from '../../lawn/level/level.ts';
import { hasOpenLanes, withLanesDrawn } from '../../lawn/level/open-lanes.ts';
import { SETTING_NAMES, settingText } from '../../lawn/level/setting.ts';
import { PLANT_TYPES, type PlantType } from '../../lawn/plants.ts';
import { ZOMBIE_TYPES, ZOMBIES } from '../../lawn/zombies.ts';

const Lane = v.picklist(ALL_LANES);
const Column = v.picklist(ALL_COLUMNS);
const Positive = v.pipe(v.number(), v.safeInteger(), v.minValue(1));
const list = <T extends v.GenericSchema>(item: T): v.GenericSchema<unknown, readonly v.InferOutput<T>[]> =>
  v.array(item);

const EntrySchema = v.object({
  type: v.picklist(ZOMBIE_TYPES),
  lane: v.optional(Lane),
  turn: v.pipe(Positive, v.maxValue(LEVEL_LIMITS.turn.max)),
  count: Positive,
});

const DraftWaveSchema = v.variant('kind', [
  v.object({ kind: v.literal('classic'), size: v.string() }),
  v.object({ kind: v.literal('listed'), zombies: list(EntrySchema) }),
]);
export type DraftWave = Readonly<v.InferOutput<typeof DraftWaveSchema>>;

const DraftZombieSchema = v.object({ type: v.picklist(ZOMBIE_TYPES), x: Column, y: Lane, health: v.string() });
export type DraftZombie = Readonly<v.InferOutput<typeof DraftZombieSchema>>;

/** Lists are chosen from. The rest of a level's setting is typed, and is empty where the level has none. */
const TYPED_FIELDS = SETTING_NAMES.filter((name) => name !== 'plants' && name !== 'mowers');

export const DraftSchema = v.object({
  ...v.entriesFromList(TYPED_FIELDS, v.optional(v.string(), '')),
  /** Draws the lanes that the level leaves open, for play-tests, checks and share codes alike. */
  seed: v.string(),
  plants: list(v.picklist(PLANT_TYPES)),
  mowers: list(Lane),
  planted: list(v.object({ type: v.picklist(PLANT_TYPES), x: Column, y: Lane })),
  standing: v.optional(list(DraftZombieSchema), []),
  waveCount: v.string(),
  waves: v.pipe(
    list(DraftWaveSchema),
    v.check((waves) => waves.length > 0),
  ),
  /** The waves that a lower count has cut off. Typing "12" passes through "1", and that mustn't cost any. */
  spareWaves: list(DraftWaveSchema),
});
export type Draft = Readonly<v.InferOutput<typeof DraftSchema>>;

export function draftOf(level: Level, seed: string): Draft {
  const { plants, mowers, planted } = level;
  const waves = level.waves.map((wave) => (wave.kind === 'classic' ? { ...wave, size: String(wave.size) } : wave));
  const standing = (level.standing ?? []).map((zombie) => ({
    ...zombie,
    health: String(zombie.health ?? ZOMBIES[zombie.type].health),
  }));
  const blank = Object.fromEntries(TYPED_FIELDS.map((name) => [name, ''])) as Pick<
    Draft,
    (typeof TYPED_FIELDS)[number]
  >;
  const chosen = { plants, mowers, planted, standing, waves, spareWaves: [] };
  return { ...blank, ...settingText(level), ...chosen, seed, waveCount: String(waves.length) };
}

/** Whether the simple view would hide what the level is about. */
export function needsFullView({ planted, standing, moves, waves }: Draft): boolean {
  return planted.length > 0 || standing.length > 0 || moves !== '' || waves.some(({ kind }) => kind === 'listed');
}

/** A par is true of one deal only, so the lanes that it was found on become the level's own. `level` is the draft's. */
export function adoptPar(draft: Draft, level: Level, par: number): Draft {
  const { waves } = hasOpenLanes(level) ? draftOf(withLanesDrawn(level, draft.seed), draft.seed) : draft;
  return { ...draft, par: String(par), waves };
}

export function toggleOffer(draft: Draft, plant: PlantType): Draft {
  return { ...draft, plants: toggled(PLANT_TYPES, draft.plants, plant) };
}

export function toggleMower(draft: Draft, lane: number): Draft {
  return { ...draft, mowers: toggled(ALL_LANES, draft.mowers, lane) };
}

/** In the order of `all`, so that a list which is whole again is the default again. */
function toggled<T>(all: readonly T[], chosen: readonly T[], item: T): T[] {
  return all.filter((one) => chosen.includes(one) !== (one === item));
}

export function plantAt({ planted }: Draft, tile: Tile): PlantType | undefined {
  return planted.find((plant) => isSameTile(plant, tile))?.type;
}

/** Puts a plant on a tile, in place of any other; or, given none, empties the tile. */
export function setPlant(draft: Draft, { x, y }: Tile, type: PlantType | undefined): Draft {
  if (plantAt(draft, { x, y }) === type) return draft;
  const others = draft.planted.filter((plant) => !isSameTile(plant, { x, y }));
  return { ...draft, planted: type ? [...others, { type, x, y }] : others };
}
