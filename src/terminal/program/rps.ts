import { type Command, Option } from 'commander';
import { MODES } from '../../rps/gestures.ts';
import { OPPONENT_NAMES } from '../../rps/opponents/opponent.ts';
import type { Terminal } from '../terminal.ts';
import { addArenaCommands } from './arena.ts';
import { addCommand, byDefault } from './command.ts';
import { bestOf, oneOf, playerName } from './values.ts';

export function addRpsCommands(terminal: Terminal, program: Command): void {
  const { help } = terminal.words;
  const rps = withPlayFlags(terminal, addCommand(terminal, program, 'rps', help.rps));
  const play = withPlayFlags(terminal, addCommand(terminal, rps, 'play', help.rpsPlay));
  const playRps = async (): Promise<void> => {
    const options = play.optsWithGlobals();
    if (options.two) await (await import('../rps/two-players.ts')).playTwo(terminal, options);
    else await (await import('../rps/play.ts')).playRps(terminal, options);
  };
  play.action(playRps);
  addArenaCommands(terminal, rps);
  byDefault(terminal, rps, playRps);
}

function withPlayFlags(terminal: Terminal, command: Command): Command {
  const { flags } = terminal.words.help;
  return command
    .option('--name <name>', flags.name, playerName(terminal))
    .option('--mode <regular|extra>', flags.mode, oneOf(terminal, '--mode', MODES))
    .option('--best-of <n>', flags.bestOf, bestOf(terminal))
    .addOption(new Option('--free', flags.free).conflicts('bestOf'))
    .option('--opponent <bot>', flags.opponent(OPPONENT_NAMES))
    .option('--sandbox', terminal.words.arena.flags.sandbox)
    .option('--seed <text>', flags.opponentSeed)
    .option('--continue [id]', flags.continue)
    .addOption(new Option('--two', flags.two).conflicts(['opponent', 'sandbox', 'seed', 'continue']))
    .addOption(new Option('--rival <name>', flags.rival).argParser(playerName(terminal)).implies({ two: true }));
}
