import { type Command, Option } from 'commander';
import { DEFAULT_TURNS, ENDLESS_SEEDS } from '../../lawn/arena/defaults.ts';
import { MOST_TURNS } from '../../lawn/level/level.ts';
import { DEFAULT_SETTINGS, FIRST_MOVE_ALLOWANCE, RANKINGS } from '../../rps/arena/tournament.ts';
import { MODES } from '../../rps/gestures.ts';
import { OPPONENT_NAMES } from '../../rps/opponents/opponent.ts';
import { usageFailure } from '../failure.ts';
import type { Terminal } from '../terminal.ts';
import { addCommand, lazily } from './command.ts';
import { oneOf, seconds, wholeNumber } from './values.ts';

const COUNT = { min: 1, max: 1_000_000 };
const SEEDS = { min: 1, max: 1000 };
const JOBS = { min: 1, max: 256 };

export function addArenaCommands(terminal: Terminal, rps: Command): void {
  const words = terminal.words.arena;
  const { flags } = words;

  addCommand(terminal, rps, 'bot', words.botHelp)
    .argument('<name>', OPPONENT_NAMES.join(', '), oneOf(terminal, '<name>', OPPONENT_NAMES))
    .option('--seed <text>', flags.botSeed)
    .action(lazily(terminal, async () => (await import('../arena/bot.ts')).runBot));

  const arena = addCommand(terminal, rps, 'arena', words.help)
    .argument('<bot...>', flags.bots)
    .option('--against <bot...>', flags.against)
    .addOption(new Option('--ladder', flags.ladder).conflicts('against'))
    .option('--rank-by <return|aggregate>', flags.rankBy, oneOf(terminal, '--rank-by', RANKINGS))
    .option('--mode <regular|extra>', flags.mode, oneOf(terminal, '--mode', MODES))
    .option('--throws <n>', flags.throws(DEFAULT_SETTINGS.throws), wholeNumber(terminal, '--throws', COUNT))
    .option('--matches <n>', flags.matches(DEFAULT_SETTINGS.matches), wholeNumber(terminal, '--matches', COUNT));
  withRunningFlags(terminal, arena, flags).action(
    lazily(terminal, async () => (await import('../arena/arena.ts')).runArena),
  );
}

export function addLawnArenaCommand(terminal: Terminal, lawn: Command): void {
  const { flags, lawnHelp } = terminal.words.arena;
  const arena = addCommand(terminal, lawn, 'arena', lawnHelp)
    .argument('<bot...>', flags.lawnBots)
    .option('--level <level...>', flags.levels)
    .option('--seeds <n>', flags.seeds(ENDLESS_SEEDS), wholeNumber(terminal, '--seeds', SEEDS))
    .option('--turns <n>', flags.turns(DEFAULT_TURNS), wholeNumber(terminal, '--turns', { min: 1, max: MOST_TURNS }));
  withRunningFlags(terminal, arena, { logs: flags.lawnLogs, csv: flags.lawnCsv }).action(
    lazily(terminal, async () => (await import('../arena/lawn-arena.ts')).runLawnArena),
  );
}

function withRunningFlags(terminal: Terminal, command: Command, own: { logs: string; csv: string }): Command {
  const { flags, badTimeout, badReport } = terminal.words.arena;

  // With the file's name forgotten, the first bot would be taken for it, and be written over.
  const readReport = (typed: string): string => {
    if (/\.html?$/i.test(typed)) return typed;
    throw usageFailure(badReport(typed));
  };
  return command
    .option('--seed <text>', flags.seed)
    .option('--timeout <seconds>', flags.timeout(DEFAULT_SETTINGS.timeout, FIRST_MOVE_ALLOWANCE), seconds(badTimeout))
    .option('--sandbox', flags.sandbox)
    .option('--keep <folder>', flags.keep)
    .option('--report <file.html>', flags.report, readReport)
    .option('--jobs <n>', flags.jobs, wholeNumber(terminal, '--jobs', JOBS))
    .option('--logs <folder>', own.logs)
    .addOption(new Option('--csv', own.csv).conflicts('json'));
}
