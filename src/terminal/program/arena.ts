import { type Command, Option } from 'commander';
import { DEFAULT_SETTINGS, FIRST_MOVE_ALLOWANCE } from '../../rps/arena/tournament.ts';
import { MODES } from '../../rps/gestures.ts';
import { OPPONENT_NAMES, type OpponentName } from '../../rps/opponents/built-in.ts';
import { usageFailure } from '../failure.ts';
import type { Terminal } from '../terminal.ts';
import { addCommand } from './command.ts';
import { oneOf, wholeNumber } from './values.ts';

const COUNT = { min: 1, max: 1_000_000 };
const JOBS = { min: 1, max: 256 };
const LONGEST_TIMEOUT = 86_400;

export function addArenaCommands(terminal: Terminal, rps: Command): void {
  const words = terminal.words.arena;
  const { flags } = words;
  const readTimeout = (typed: string): number => {
    const seconds = /^\d*[.,]?\d+$/.test(typed) ? Number(typed.replace(',', '.')) : 0;
    if (seconds > 0 && seconds <= LONGEST_TIMEOUT) return seconds;
    throw usageFailure(words.badTimeout(typed, LONGEST_TIMEOUT));
  };

  const bot: Command = addCommand(terminal, rps, 'bot', words.botHelp)
    .argument('<name>', OPPONENT_NAMES.join(', '), oneOf(terminal, '<name>', OPPONENT_NAMES))
    .option('--seed <text>', flags.botSeed)
    .action(async (name: OpponentName) =>
      (await import('../arena/bot.ts')).runBot(terminal, name, bot.optsWithGlobals()),
    );

  const arena: Command = addCommand(terminal, rps, 'arena', words.help)
    .argument('<bot...>', flags.bots)
    .option('--against <bot...>', flags.against)
    .option('--mode <regular|extra>', flags.mode, oneOf(terminal, '--mode', MODES))
    .option('--throws <n>', flags.throws(DEFAULT_SETTINGS.throws), wholeNumber(terminal, '--throws', COUNT))
    .option('--matches <n>', flags.matches(DEFAULT_SETTINGS.matches), wholeNumber(terminal, '--matches', COUNT))
    .option('--seed <text>', flags.seed)
    .option('--timeout <seconds>', flags.timeout(DEFAULT_SETTINGS.timeout, FIRST_MOVE_ALLOWANCE), readTimeout)
    .option('--jobs <n>', flags.jobs, wholeNumber(terminal, '--jobs', JOBS))
    .option('--logs <folder>', flags.logs)
    .addOption(new Option('--csv', flags.csv).conflicts('json'))
    .action(async (bots: string[]) =>
      (await import('../arena/arena.ts')).runArena(terminal, bots, arena.optsWithGlobals()),
    );
}
