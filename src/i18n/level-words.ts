import type { LevelSource } from '../lawn/game.ts';
import type { LevelSetting } from '../lawn/level/level.ts';
import { campaign } from './it/campaign.ts';
import type { Language } from './language.ts';

type LevelWords = Pick<LevelSetting, 'name' | 'tip'>;

/** English is in the level files themselves. */
const TRANSLATIONS: Readonly<Record<Language, Readonly<Record<string, LevelWords>>>> = { en: {}, it: campaign };

/** A level's name and tip, translated if it is one of the campaign's. */
export function levelWords(language: Language, source: LevelSource, level: LevelWords): LevelWords {
  const translations = TRANSLATIONS[language];
  const isTranslated = source.kind === 'built-in' && Object.hasOwn(translations, source.id);
  return (isTranslated && translations[source.id]) || level;
}
