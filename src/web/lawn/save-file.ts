import type { Result } from '../../core/result.ts';
import type { LawnGame } from '../../lawn/game.ts';
import { SAVE_BYTES } from '../../lawn/game.ts';
import { parseSave, type SaveProblem } from '../../lawn/save.ts';
import { downloadText, readUpTo } from '../ui/files.ts';

export function downloadSave(name: string, text: string): void {
  downloadText(`${name}.json`, text, 'application/json');
}

export async function readSaveFile(file: File): Promise<Result<LawnGame, SaveProblem>> {
  return parseSave(await readUpTo(file, SAVE_BYTES), file.name);
}
