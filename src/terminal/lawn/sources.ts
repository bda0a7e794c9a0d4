// Where levels and saves come from and go to: a file, a name in the store, or a share code.

import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { clubLevelIdOf, findLevel, type LevelChoice } from '../../app/levels.ts';
import { namedSlot, readNamedSave, type SaveSlot } from '../../app/saves.ts';
import type { Result } from '../../core/result.ts';
import type { Player } from '../../core/schemas.ts';
import { otherTitles } from '../../i18n/terminal.ts';
import type { LawnGame } from '../../lawn/game.ts';
import { SAVE_BYTES } from '../../lawn/game.ts';
import { LEVEL_LIMITS } from '../../lawn/level/level.ts';
import { parseLevel } from '../../lawn/level/parse.ts';
import { parseSave } from '../../lawn/save.ts';
import type { CodeProblem, Shared } from '../../lawn/share.ts';
import { holdsCode } from '../../lawn/share-link.ts';
import { recoded } from '../failure.ts';
import type { Terminal } from '../terminal.ts';

/** A level by its file, its name (`club:ID` too), or a share code or link. An existing file wins. */
export async function openLevel(terminal: Terminal, typed: string): Promise<LevelChoice> {
  if (exists(typed)) {
    const bytes = terminal.services.readFile(typed, LEVEL_LIMITS.bytes);
    if (bytes)
      return { level: terminal.unwrap(parseLevel(bytes, typed)), source: { kind: 'file', id: basename(typed) } };
  }
  const shared = await readCode(typed);
  if (shared?.ok) return (await import('../../app/share-codes.ts')).sharedChoice(shared.value);
  const found = await findLevel(terminal, typed, otherTitles);
  if (found.ok) return found.value;
  const clubId = found.error.code === 'no-such-level' ? clubLevelIdOf(typed) : undefined;
  if (clubId !== undefined) return (await import('../club/open-level.ts')).openClubLevel(terminal, clubId);
  const isBadCode = shared && found.error.code === 'no-such-level' && !/\.xml$/i.test(typed);
  throw isBadCode ? terminal.failure(shared.error) : recoded(terminal.failure(found.error), 'bad-level');
}

/** Nothing, if no part of the text looks like a share code. */
export async function readCode(typed: string): Promise<Result<Shared, CodeProblem> | undefined> {
  return holdsCode(typed) ? (await import('../../lawn/share.ts')).parseCode(typed) : undefined;
}

/** A save's argument that ends in `.json` is a path; any other is a name. */
export function isSavePath(typed: string): boolean {
  return /\.json$/i.test(typed);
}

export function saveSlot(terminal: Terminal, player: Player, typed: string): SaveSlot {
  if (isSavePath(typed)) {
    const { readFile, writeFile } = terminal.services;
    const path = expandHome(typed);
    return {
      name: typed,
      read: async () => (exists(path) ? readFile(path, SAVE_BYTES) : null),
      write: async (text) => writeFile(path, text),
    };
  }
  const slot = namedSlot(terminal.store, player, typed);
  if (slot.ok) return slot.value;
  throw recoded(terminal.failure(slot.error), 'bad-arguments');
}

export async function openSave(terminal: Terminal, player: Player, typed: string): Promise<LawnGame> {
  try {
    if (!isSavePath(typed)) return terminal.unwrap(await readNamedSave(terminal.store, player, typed));
    const bytes = terminal.services.readFile(expandHome(typed), SAVE_BYTES);
    if (!bytes) throw terminal.failure({ code: 'read-failed', file: typed, fault: 'missing', detail: '' });
    return terminal.unwrap(parseSave(bytes, typed));
  } catch (error) {
    throw recoded(terminal.asFailure(error), 'bad-save');
  }
}

/** Whether something that could be read as a file is there. A name may well be too long or odd to be a path. */
export function exists(path: string): boolean {
  try {
    return !statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** No shell has seen a path that is typed inside a game. */
function expandHome(path: string): string {
  return /^~[/\\]/.test(path) ? join(homedir(), path.slice(1)) : path;
}
