import { freshSeed } from '../../core/ids.ts';
import { printable } from '../../i18n/format.ts';
import { dealLevel } from '../../lawn/level/deal.ts';
import { zombieCount } from '../../lawn/level/level.ts';
import { writeDealtLevel } from '../../lawn/level/write.ts';
import { EXIT } from '../failure.ts';
import type { Terminal } from '../terminal.ts';
import { openLevel } from './sources.ts';

/** Checks every file, however many are bad. */
export async function checkLevels(terminal: Terminal, files: readonly string[]): Promise<void> {
  const verdicts: unknown[] = [];
  for (const file of files) {
    try {
      const { level } = await openLevel(terminal, file);
      const [waves, zombies] = [level.waves.length, zombieCount(level)];
      verdicts.push({ file, ok: true, name: level.name, waves, zombies });
      if (!terminal.isJson) terminal.print(terminal.words.levels.valid(printable(file), waves, zombies));
    } catch (error) {
      const failure = terminal.asFailure(error);
      verdicts.push({ file, ok: false, error: failure });
      terminal.warn(failure.message);
      terminal.exitStatus = EXIT.failed;
    }
  }
  if (terminal.isJson) terminal.printJson(verdicts);
}

export async function expandLevel(
  terminal: Terminal,
  file: string,
  options: { readonly seed?: string },
): Promise<void> {
  const choice = await openLevel(terminal, file);
  const seed = options.seed ?? choice.seed ?? freshSeed();
  const xml = writeDealtLevel(dealLevel(choice.level, seed));
  const drawn = options.seed === undefined && choice.seed === undefined ? `<!-- seed ${seed} -->` : [];
  await terminal.report({ seed, xml }, () => [xml.trimEnd(), drawn].flat());
}
