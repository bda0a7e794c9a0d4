import type { CampaignName } from '../lawn/campaign.ts';
import type { LevelSource } from '../lawn/game.ts';
import type { LevelSetting } from '../lawn/level/level.ts';
import { endless as en } from './en/endless.ts';
import { pageTitles as englishTitles } from './en/page-titles.ts';
import { campaign } from './it/campaign.ts';
import { endless as it } from './it/endless.ts';
import { pageTitles as italianTitles } from './it/page-titles.ts';
import type { Language } from './language.ts';

type LevelWords = Pick<LevelSetting, 'name' | 'tip'>;

const ENDLESS = { en, it };
const TITLES = { en: englishTitles, it: italianTitles };

function lookUp<T>(table: Readonly<Record<string, T>>, id: string): T | undefined {
  return Object.hasOwn(table, id) ? table[id] : undefined;
}

/** A level's name and tip, translated if it is one of the game's own. English is in the levels themselves. */
export function levelWords(language: Language, { kind, id }: LevelSource, level: LevelWords): LevelWords {
  if (kind === 'endless') return { name: ENDLESS[language].title(id), tip: ENDLESS[language].tip };
  if (language === 'en') return level;
  const titled = (name: string | undefined): LevelWords => (name === undefined ? level : { name, tip: level.tip });
  if (kind === 'built-in') return lookUp(campaign, id) ?? titled(lookUp(italianTitles.classic, id));
  if (kind === 'daily' || kind === 'tactic' || kind === 'today') return titled(italianTitles[kind](id));
  return kind === 'generated' ? titled(lookUp(italianTitles.fresh, id)) : level;
}

export function campaignTitle(language: Language, name: CampaignName): string {
  return TITLES[language].campaigns[name];
}

/** What a built-in level is called, in any language, beside the name in its file. */
export function otherTitles(id: string): string[] {
  const titles = [lookUp(campaign, id)?.name, lookUp(italianTitles.classic, id), lookUp(englishTitles.classic, id)];
  return titles.filter((title) => title !== undefined);
}
