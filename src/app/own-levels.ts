// Writing to the player's own levels, without ever replacing one unasked.

import { hashOf } from '../core/hash.ts';
import { clipName, freeName, type NameProblem, nameKey } from '../core/names.ts';
import { ok, type Result } from '../core/result.ts';
import type { Level } from '../lawn/level/level.ts';
import { withLanesDrawn } from '../lawn/level/open-lanes.ts';
import { writeLevel } from '../lawn/level/write.ts';
import { keepLevel, type LevelChoice, type LevelExists } from './levels.ts';
import type { Store } from './store.ts';

export type KeepProblem = NameProblem | LevelExists;

export interface SavedLevel {
  readonly name: string;
  readonly fingerprint: string;
}

/** Tells one stored level, as it is now, from every other. The name counts: a copy's file can be the original's twin. */
export function fingerprintOf(name: string, xml: string): string {
  return hashOf(`${nameKey(name)}\n${xml}`);
}

/** Without `overwrite`, it replaces only the very level that it is `basedOn`: another window may have saved since. */
export async function saveEditedLevel(
  store: Store,
  level: Level,
  { basedOn, overwrite }: { readonly basedOn: string; readonly overwrite: boolean },
): Promise<Result<SavedLevel, KeepProblem>> {
  const there = await store.getLevel(level.name);
  const isOwn = there !== null && fingerprintOf(level.name, there) === basedOn;
  const kept = await keepLevel(store, level, { overwrite: overwrite || isOwn });
  if (!kept.ok) return kept;
  return ok({ name: kept.value, fingerprint: fingerprintOf(kept.value, (await store.getLevel(kept.value)) ?? '') });
}

/** Keeps a level under the first of its numbered names that is free, and gives that name. */
export async function keepCopy(store: Store, level: Level): Promise<Result<string, KeepProblem>> {
  const taken = new Set((await store.listLevels()).map(nameKey));
  const name = await freeName(level.name, 'level', (each) => !taken.has(nameKey(each)));
  return keepLevel(store, { ...level, name }, { overwrite: false });
}

/** A level as it was sent or played: a file has no seed, so the lanes that this one draws are written in. */
export function asReceived({ level, seed }: Pick<LevelChoice, 'level' | 'seed'>): Level {
  return seed === undefined ? level : withLanesDrawn(level, seed);
}

/** Keeps a level from elsewhere beside any namesake. One that is already there under its name is not kept twice. */
export async function keepReceived(store: Store, level: Level): Promise<Result<string, KeepProblem>> {
  const name = clipName(level.name, 'level');
  const isThere = (await store.getLevel(name)) === writeLevel({ ...level, name }, `${name}.xml`);
  return isThere ? ok(name) : keepCopy(store, level);
}
