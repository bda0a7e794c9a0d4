// The fields that a level has one of. The file's grammar, its reader and writer and the builder all follow this table.
import { LEVEL_DEFAULTS, LEVEL_LIMITS, type LevelSetting } from './level.ts';
import { type Field, readLaneList, readNumber, readPlantList, readText } from './values.ts';

type Setting = Omit<LevelSetting, 'planted' | 'standing'>;
export type SettingName = keyof Setting;

/** In the order in which they are written. */
const READERS: { readonly [Name in SettingName]: (field: Field) => Setting[Name] | undefined } = {
  name: readText,
  author: readText,
  tip: readText,
  par: (field) => readNumber(field, LEVEL_LIMITS.par),
  sun: (field) => readNumber(field, LEVEL_LIMITS.sun),
  plants: readPlantList,
  mowers: readLaneList,
  moves: (field) => readNumber(field, LEVEL_LIMITS.moves),
};

export const SETTING_NAMES = Object.keys(READERS) as readonly SettingName[];

/** A field that is missing, or refused, has its default if it has one. */
export function readSetting(fieldNamed: (name: SettingName) => Field | undefined, fallbackName: string): Setting {
  const defaults = { ...LEVEL_DEFAULTS, name: fallbackName };
  const entries = SETTING_NAMES.map((name) => {
    const field = fieldNamed(name);
    return [name, (field && READERS[name](field)) ?? defaults[name]];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** Each field as it is typed. One that the level doesn't have is left out. */
export function settingText(setting: Setting): Partial<Record<SettingName, string>> {
  const stated = SETTING_NAMES.filter((name) => setting[name] !== undefined);
  return Object.fromEntries(stated.map((name) => [name, [setting[name]].flat().join(' ')]));
}
