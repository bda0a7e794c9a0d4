import type { Result } from '../../core/result.ts';
import type { LawnGame } from '../../lawn/game.ts';
import { parseSave, SAVE_BYTES, type SaveProblem } from '../../lawn/save.ts';
import { downloadText, pickFile } from '../ui/files.ts';

export function downloadSave(name: string, text: string): void {
  downloadText(`${name}.json`, text, 'application/json');
}

/** The game in a file of the player's choosing; nothing if they choose none. */
export async function pickSave(): Promise<Result<LawnGame, SaveProblem> | undefined> {
  const file = await pickFile('.json,application/json');
  if (!file) return undefined;
  // One byte past the limit is enough for it to be refused, however large the file.
  return parseSave(new Uint8Array(await file.slice(0, SAVE_BYTES + 1).arrayBuffer()), file.name);
}
