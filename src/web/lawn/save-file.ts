import type { Result } from '../../core/result.ts';
import type { GameView, LawnGame } from '../../lawn/game.ts';
import { SAVE_BYTES } from '../../lawn/game.ts';
import { parseSave, type SaveProblem, writeSave } from '../../lawn/save.ts';
import { downloadText, readUpTo } from '../ui/files.ts';

export function downloadSave(name: string, text: string): void {
  downloadText(`${name}.json`, text, 'application/json');
}

export function downloadGame(name: string, game: GameView): void {
  downloadSave(name, writeSave(game));
}

export async function readSaveFile(file: File): Promise<Result<LawnGame, SaveProblem>> {
  return parseSave(await readUpTo(file, SAVE_BYTES), file.name);
}
