import { findName, type NameProblem, parseName } from '../core/names.ts';
import { fail, ok, type Result } from '../core/result.ts';
import { plainWord, suggestWord } from '../core/words.ts';
import { BUILT_IN_IDS, type BuiltInId, builtInLevel } from '../lawn/built-in.ts';
import type { GameView, LevelSource } from '../lawn/game.ts';
import { asLevel, dealLevel } from '../lawn/level/deal.ts';
import type { Level } from '../lawn/level/level.ts';
import type { LevelProblem } from '../lawn/level/mistakes.ts';
import { parseLevel } from '../lawn/level/parse.ts';
import { writeDealtLevel, writeLevel } from '../lawn/level/write.ts';
import { endlessChoice, endlessSeedOf, seedOfTheWeek } from './endless.ts';
import { type Keeping, orElse, type Store } from './store.ts';
import { type TacticProblem, tacticChoice, tacticSourceOf } from './tactic-levels.ts';

/** A level to play. Without a seed, the game draws a fresh one. */
export interface LevelChoice {
  readonly level: Level;
  readonly source: LevelSource;
  readonly seed?: string | undefined;
}

export interface NoSuchLevel {
  readonly code: 'no-such-level';
  readonly typed: string;
  readonly nearest?: string | undefined;
}

export interface LevelExists {
  readonly code: 'level-exists';
  readonly name: string;
}

export function builtInChoice(id: BuiltInId): LevelChoice {
  return { level: builtInLevel(id), source: { kind: 'built-in', id } };
}

/** The built-in level that a game is on, if it is on one. */
export function builtInIdOf(source: LevelSource): BuiltInId | undefined {
  return source.kind === 'built-in' ? BUILT_IN_IDS.find((id) => id === source.id) : undefined;
}

/** The built-in level with this name in its file. */
export function builtInIdNamed(name: string): BuiltInId | undefined {
  return BUILT_IN_IDS.find((id) => builtInLevel(id).name === name);
}

/** Whose words a level is told in. A built-in level that a friend has sent is known by its name and tip. */
export function sourceOfWords(source: LevelSource, { name, tip }: Pick<Level, 'name' | 'tip'>): LevelSource {
  const id = source.kind === 'shared' ? builtInIdNamed(name) : undefined;
  return id && builtInLevel(id).tip === tip ? { kind: 'built-in', id } : source;
}

/**
 * A level by name. The player's own come first, so that a built-in level added later never hides one. A
 * built-in one also answers to its `otherTitles`.
 */
export async function findLevel(
  keeping: Keeping,
  typed: string,
  otherTitles: () => Promise<readonly (readonly [id: string, title: string])[]> = async () => [],
): Promise<Result<LevelChoice, LevelProblem | NoSuchLevel | TacticProblem>> {
  const ownNames = await orElse(keeping, [], (store) => store.listLevels());
  const name = findName(ownNames, typed);
  const own = name === undefined ? undefined : await ownLevel(keeping.store, name);
  if (own) return own;
  const endless = /^endless$/i.test(typed) ? seedOfTheWeek() : endlessSeedOf(typed);
  if (endless !== undefined) return ok(endlessChoice(endless));
  const tactic = tacticSourceOf(typed);
  if (tactic) return tacticChoice(tactic);
  // Keyboards differ in their apostrophes.
  const plain = (text: string): string => plainWord(text).replace(/['’]/g, '');
  const isMeant = (title: string): boolean => plain(title) === plain(typed);
  const id = BUILT_IN_IDS.find(isMeant) ?? BUILT_IN_IDS.find((other) => isMeant(builtInLevel(other).name));
  if (id) return ok(builtInChoice(id));
  const titles = await otherTitles();
  const titled = BUILT_IN_IDS.find((other) => titles.some(([of, title]) => of === other && isMeant(title)));
  if (titled) return ok(builtInChoice(titled));
  const known = [...BUILT_IN_IDS, ...ownNames, ...titles.map(([, title]) => title)];
  return fail({ code: 'no-such-level', typed, nearest: suggestWord(typed, known) });
}

/** The id in a level's name of the form `club:ID`. Only a club has the level. */
export function clubLevelIdOf(name: string): string | undefined {
  return /^\s*club:(.*)$/is.exec(name)?.[1]?.trim().toLowerCase();
}

/** One of the player's own levels, by its name as listed. Undefined if it has gone since. */
export async function ownLevel(store: Store, name: string): Promise<Result<LevelChoice, LevelProblem> | undefined> {
  const xml = await store.getLevel(name);
  if (xml === null) return undefined;
  const level = parseLevel(xml, `${name}.xml`);
  return level.ok ? ok({ level: level.value, source: { kind: 'own', id: name } }) : level;
}

/** Keeps a level among the player's own, and gives the name that it is under. It replaces another only when told to. */
export async function keepLevel(
  store: Store,
  level: Level,
  { overwrite }: { readonly overwrite: boolean },
): Promise<Result<string, NameProblem | LevelExists>> {
  const parsed = parseName(level.name, 'level');
  if (!parsed.ok) return parsed;
  const name = parsed.value;
  const existing = findName(await store.listLevels(), name);
  if (existing !== undefined && !overwrite) return fail({ code: 'level-exists', name: existing });
  await store.putLevel(name, writeLevel({ ...level, name }, `${existing ?? name}.xml`));
  return ok(existing ?? name);
}

/** Whether a game's level is one that the player can't find again by its name, and so might want to keep. */
export function isPassing({ kind }: LevelSource): boolean {
  return kind === 'shared' || kind === 'file' || kind === 'generated' || kind === 'daily';
}

/** What starts a game's level afresh, with the same zombies in the same lanes. */
export function choiceOf({ history, source, seed }: GameView): LevelChoice & { readonly seed: string } {
  const id = builtInIdOf(source);
  const original = source.kind === 'endless' ? endlessChoice(source.id).level : id && builtInLevel(id);
  // The original makes a much shorter share code than the deal spelled out.
  const isSame = original && writeDealtLevel(dealLevel(original, seed)) === writeDealtLevel(history.level);
  return { level: isSame ? original : asLevel(history.level), source, seed };
}
