import level from '../../levels/level.xml?raw';
import longNight from '../../levels/long-night.xml?raw';
import { CAMPAIGN_FILES } from './campaign-files.ts';
import type { Level } from './level/level.ts';
import { parseLevel } from './level/parse.ts';

/** The package's own level files, by id. Results are recorded under these ids, so an id is never changed or reused. */
const FILES = { level, 'long-night': longNight, ...CAMPAIGN_FILES };

export type BuiltInId = keyof typeof FILES;
export const BUILT_IN_IDS = Object.keys(FILES) as readonly BuiltInId[];
export const DEFAULT_LEVEL_ID: BuiltInId = 'level';

export function builtInLevel(id: BuiltInId): Level {
  const parsed = parseLevel(FILES[id], `${id}.xml`);
  if (!parsed.ok) throw new Error(`The built-in level ${id} is broken.`, { cause: parsed.error });
  return parsed.value;
}
