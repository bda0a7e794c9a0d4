// What levels are called on the page, in the player's language.

import { endlessSeedOf } from '../../app/endless.ts';
import { builtInIdNamed, builtInIdOf, sourceOfWords } from '../../app/levels.ts';
import { isDate } from '../../core/today.ts';
import { levelWords } from '../../i18n/level-words.ts';
import { type BuiltInId, builtInLevel } from '../../lawn/built-in.ts';
import type { LevelSource } from '../../lawn/game.ts';
import { DIFFICULTIES } from '../../lawn/generate/difficulties.ts';
import { gameWords, titleWords } from '../words.ts';

export function builtInTitle(id: BuiltInId): string {
  const classic: Partial<Record<BuiltInId, string>> = titleWords.value.classic;
  return classic[id] ?? levelWords(gameWords.value, { kind: 'built-in', id }, builtInLevel(id)).name;
}

interface Played {
  readonly source: LevelSource;
  readonly level: { readonly name: string; readonly tip?: string | undefined };
}

export function titleOf({ source, level }: Played): string {
  const id = builtInIdOf(source);
  if (id) return builtInTitle(id);
  if (source.kind === 'daily' || source.kind === 'tactic' || source.kind === 'today')
    return titleWords.value[source.kind](source.id);
  const difficulty = source.kind === 'generated' && DIFFICULTIES.find((other) => other === source.id);
  return difficulty ? titleWords.value.fresh[difficulty] : titleOfName(level.name);
}

/** For where only the name in the level's file is known, as in a list of games or a share code. */
export function titleOfName(name: string): string {
  const seed = endlessSeedOf(name);
  if (seed !== undefined) return levelWords(gameWords.value, { kind: 'endless', id: seed }, { name }).name;
  if (isDate(name)) return titleWords.value.daily(name);
  const id = builtInIdNamed(name);
  return id ? builtInTitle(id) : name;
}

export function tipOf({ source, level }: Played): string | undefined {
  return levelWords(gameWords.value, sourceOfWords(source, level), level).tip;
}
