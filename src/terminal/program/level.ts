import type { Command } from 'commander';
import { LEVEL_LIMITS } from '../../lawn/level/level.ts';
import type { NewLevelOptions } from '../lawn/builder.ts';
import type { Terminal } from '../terminal.ts';
import { addCommand, byDefault, lazily } from './command.ts';
import { addGenerateCommand } from './solver.ts';
import { wholeNumber } from './values.ts';

export function addLevelCommands(terminal: Terminal, lawn: Command): void {
  const { help } = terminal.words;
  const { flags } = help;
  const level = addCommand(terminal, lawn, 'level', help.level);
  byDefault(terminal, level, () => level.outputHelp());

  const readWaves = (typed: string): number[] =>
    typed
      .trim()
      .split(/\s*,\s*|\s+/)
      .map(wholeNumber(terminal, help.eachWave, LEVEL_LIMITS.waveSize));
  addCommand(terminal, level, 'new', help.levelNew)
    .argument('[file]', flags.newFile)
    .option('--name <name>', flags.levelName)
    .option('--waves <sizes>', flags.waves, readWaves)
    .option('--force', flags.force)
    .action(async (file: string | undefined, options: NewLevelOptions) =>
      (await import('../lawn/builder.ts')).buildLevel(terminal, file, options),
    );

  addCommand(terminal, level, 'edit', help.levelEdit)
    .argument('<level>', flags.edited)
    .option('--seed <text>', flags.seed)
    .action(lazily(terminal, async () => (await import('../lawn/editor/open.ts')).editLevel));

  addCommand(terminal, level, 'list', help.levelList).action(
    lazily(terminal, async () => (await import('../lawn/level-list.ts')).listLevels),
  );

  addCommand(terminal, level, 'check', help.levelCheck)
    .argument('<file...>', flags.levelFiles)
    .action(lazily(terminal, async () => (await import('../lawn/level-files.ts')).checkLevels));

  addCommand(terminal, level, 'expand', help.levelExpand)
    .argument('<file>', flags.level)
    .option('--seed <text>', flags.seed)
    .action(lazily(terminal, async () => (await import('../lawn/level-files.ts')).expandLevel));

  addGenerateCommand(terminal, level);

  addCommand(terminal, level, 'keep', help.levelKeep)
    .argument('<level>', flags.level)
    .argument('[file]', flags.newFile)
    .option('--name <name>', flags.levelName)
    .option('--force', flags.force)
    .action(async (typed: string, file: string | undefined, options: NewLevelOptions) =>
      (await import('../lawn/keep.ts')).keepLevelAs(terminal, typed, file, options),
    );

  addCommand(terminal, level, 'delete', help.levelDelete)
    .argument('<name>', flags.levelName)
    .action(lazily(terminal, async () => (await import('../lawn/level-list.ts')).deleteLevel));
}
