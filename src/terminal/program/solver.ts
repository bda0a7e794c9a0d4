import { type Command, Option } from 'commander';
import { DIFFICULTIES } from '../../lawn/generate/difficulties.ts';
import type { Terminal } from '../terminal.ts';
import { addCommand, lazily } from './command.ts';
import { oneOf, seconds } from './values.ts';

export function addSolveCommand(terminal: Terminal, lawn: Command): void {
  const { help, solving } = terminal.words;

  addCommand(terminal, lawn, 'solve', solving.help.solve)
    .argument('<level...>', help.flags.level)
    .option('--seed <text>', help.flags.seed)
    .option('--time <seconds>', solving.flags.time, seconds(solving.badTime))
    .option('--census', solving.flags.census)
    .addOption(new Option('--csv', help.flags.csv).conflicts('json'))
    .action(lazily(terminal, async () => (await import('../lawn/solve.ts')).solveLevels));
}

export function addGenerateCommand(terminal: Terminal, level: Command): void {
  const { solving } = terminal.words;
  addCommand(terminal, level, 'generate', solving.help.generate)
    .option(
      '--difficulty <easy|medium|hard|expert>',
      solving.flags.difficulty,
      oneOf(terminal, '--difficulty', DIFFICULTIES),
    )
    .option('--seed <text>', solving.flags.seed)
    .action(lazily(terminal, async () => (await import('../lawn/generate.ts')).printFreshLevel));
}
