import type { Result } from '../../core/result.ts';
import type { LawnGame } from '../../lawn/game.ts';
import { SAVE_BYTES } from '../../lawn/game.ts';
import { parseSave, type SaveProblem } from '../../lawn/save.ts';
import { downloadText, pickFile, readUpTo } from '../ui/files.ts';

export function downloadSave(name: string, text: string): void {
  downloadText(`${name}.json`, text, 'application/json');
}

/** The game in a file of the player's choosing; nothing if they choose none. */
export async function pickSave(): Promise<Result<LawnGame, SaveProblem> | undefined> {
  const file = await pickFile('.json,application/json');
  if (!file) return undefined;
  return parseSave(await readUpTo(file, SAVE_BYTES), file.name);
}
