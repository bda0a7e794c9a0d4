import type { LevelSource } from '../lawn/game.ts';
import type { LevelSetting } from '../lawn/level/level.ts';
import type { games } from './en/games.ts';

type LevelWords = Pick<LevelSetting, 'name' | 'tip'>;
type Words = Pick<typeof games, 'language' | 'titles' | 'endless'>;

function lookUp<T>(table: Readonly<Record<string, T>>, id: string): T | undefined {
  return Object.hasOwn(table, id) ? table[id] : undefined;
}

/** A level's name and tip, translated if it is one of the game's own. English is in the levels themselves. */
export function levelWords(
  { language, titles, endless }: Words,
  { kind, id }: LevelSource,
  level: LevelWords,
): LevelWords {
  if (kind === 'endless') return { name: endless.title(id), tip: endless.tip };
  if (language === 'en') return level;
  const titled = (name: string | undefined): LevelWords => (name === undefined ? level : { name, tip: level.tip });
  if (kind === 'built-in') return lookUp(titles.campaign, id) ?? titled(lookUp(titles.classic, id));
  if (kind === 'daily' || kind === 'tactic' || kind === 'today') return titled(titles[kind](id));
  return kind === 'generated' ? titled(lookUp(titles.fresh, id)) : level;
}
