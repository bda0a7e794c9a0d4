import { CAMPAIGN_IDS } from './campaign.ts';
import type { Level } from './level/level.ts';
import { parseLevel } from './level/parse.ts';

const FILES = import.meta.glob<string>(['../../levels/{level,long-night}.xml', '../../levels/campaign/*.xml'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The package's own levels. Results are recorded under these ids, so an id is never changed or reused. */
export const BUILT_IN_IDS = ['level', 'long-night', ...CAMPAIGN_IDS] as const;
export type BuiltInId = (typeof BUILT_IN_IDS)[number];
export const DEFAULT_LEVEL_ID: BuiltInId = 'level';

export function builtInLevel(id: BuiltInId): Level {
  const text = FILES[`../../levels/campaign/${id}.xml`] ?? FILES[`../../levels/${id}.xml`];
  const parsed = parseLevel(text ?? '', `${id}.xml`);
  if (!parsed.ok) throw new Error(`The built-in level ${id} is broken.`, { cause: parsed.error });
  return parsed.value;
}
