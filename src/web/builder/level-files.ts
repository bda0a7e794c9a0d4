// Levels on their way in and out: files, and "My levels".

import { keepLevel, type LevelExists } from '../../app/levels.ts';
import { StoreError } from '../../app/store.ts';
import { hashOf } from '../../core/hash.ts';
import { clipName, type NameProblem, nameKey } from '../../core/names.ts';
import type { Result } from '../../core/result.ts';
import { LEVEL_LIMITS, type Level } from '../../lawn/level/level.ts';
import type { LevelProblem } from '../../lawn/level/mistakes.ts';
import { writeLevel } from '../../lawn/level/write.ts';
import { describeProblem } from '../shell/game-words.ts';
import { shellWords } from '../shell/words.ts';
import { keeping } from '../store/open.ts';
import { downloadText, readUpTo } from '../ui/files.ts';
import { toast } from '../ui/notices.tsx';
import { isBasedOn, noteSaved } from './editor.ts';
import { offThread } from './off-thread.ts';

const { store } = keeping;

export async function readLevelFile(file: File): Promise<Result<Level, LevelProblem>> {
  return offThread('parseLevel', await readUpTo(file, LEVEL_LIMITS.bytes), file.name);
}

export function downloadLevel(level: Level): void {
  // A name that the browser would alter is altered here, so that the level's own is then written inside the file.
  const file = `${clipName(level.name.replace(/[<>:"/\\|?*~%\p{C}]|^\.|\.$/gu, '_'), 'level')}.xml`;
  downloadText(file, writeLevel(level, file), 'application/xml');
}

/** Without `overwrite`, it replaces only the very file that the draft came from: another tab may have saved since. */
export async function saveDraft(level: Level, overwrite: boolean): Promise<Result<string, NameProblem | LevelExists>> {
  const there = await store.getLevel(level.name);
  const isOwn = there !== null && isBasedOn(hashOf(there));
  const saved = await keepLevel(store, level, { overwrite: overwrite || isOwn });
  if (saved.ok) noteSaved(hashOf((await store.getLevel(saved.value)) ?? ''));
  return saved;
}

/** Keeps a copy under the first numbered name that is free, and gives that name. */
export async function copyLevel(name: string, level: Level): Promise<string> {
  const taken = new Set((await store.listLevels()).map(nameKey));
  for (let number = 2; ; number++) {
    const copy = clipName(name, 'level', number);
    if (taken.has(nameKey(copy))) continue;
    await keepLevel(store, { ...level, name: copy }, { overwrite: false });
    return copy;
  }
}

/** Does something that the player asked for, and tells them if the store or a file lets it down. */
export function attempt(action: () => Promise<void>): void {
  action().catch((error: unknown) => {
    const isStores = error instanceof StoreError;
    toast(isStores ? describeProblem(error.problem) : `${shellWords.value.broken}. ${error}`, 'problem');
  });
}
