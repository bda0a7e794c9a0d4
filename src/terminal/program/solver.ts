import { type Command, Option } from 'commander';
import { DIFFICULTIES } from '../../lawn/generate/difficulties.ts';
import { usageFailure } from '../failure.ts';
import type { Terminal } from '../terminal.ts';
import { addCommand } from './command.ts';
import { oneOf } from './values.ts';

const SECONDS_IN_A_DAY = 86_400;

export function addSolveCommand(terminal: Terminal, lawn: Command): void {
  const { help, solving } = terminal.words;
  const readSeconds = (typed: string): number => {
    const seconds = /^\s*(\d+\.?\d*|\.\d+)\s*$/.test(typed) ? Number(typed) : 0;
    if (seconds > 0 && seconds <= SECONDS_IN_A_DAY) return seconds;
    throw usageFailure(solving.badTime(typed, SECONDS_IN_A_DAY));
  };
  addCommand(terminal, lawn, 'solve', solving.help.solve)
    .argument('<level...>', help.flags.level)
    .option('--seed <text>', help.flags.seed)
    .option('--time <seconds>', solving.flags.time, readSeconds)
    .option('--census', solving.flags.census)
    .addOption(new Option('--csv', help.flags.csv).conflicts('json'))
    .action(async (levels: string[], _, command: Command) =>
      (await import('../lawn/solve.ts')).solveLevels(terminal, levels, command.optsWithGlobals()),
    );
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
    .action(async (_, command: Command) =>
      (await import('../lawn/generate.ts')).printFreshLevel(terminal, command.optsWithGlobals()),
    );
}
