import { freshSeed } from '../../core/ids.ts';
import type { Difficulty } from '../../lawn/generate/difficulties.ts';
import { generateLevel } from '../../lawn/generate/generate.ts';
import { writeLevel } from '../../lawn/level/write.ts';
import { formatMove } from '../../lawn/moves.ts';
import { withProgressBar } from '../progress-line.ts';
import type { Terminal } from '../terminal.ts';

export async function printFreshLevel(
  terminal: Terminal,
  { difficulty = 'medium', seed = freshSeed() }: { readonly difficulty?: Difficulty; readonly seed?: string },
): Promise<void> {
  const { level, solution } = withProgressBar(terminal.stdio, terminal.words.levels.growing, (onProgress) =>
    generateLevel(difficulty, seed, onProgress),
  );
  const xml = writeLevel(level);
  const json = { difficulty, seed, par: level.par, xml, moves: solution.map(formatMove) };
  await terminal.report(json, () => xml.trimEnd());
}
