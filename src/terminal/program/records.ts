import { type Command, Option } from 'commander';
import { GAME_KINDS } from '../../app/records.ts';
import type { Terminal } from '../terminal.ts';
import { addCommand, lazily } from './command.ts';
import { oneOf, playerName, rowLimit } from './values.ts';

export function addRecordCommands(terminal: Terminal, program: Command): void {
  const { help } = terminal.words;
  const { flags } = help;

  addCommand(terminal, program, 'leaderboard', help.leaderboard)
    .option('--game <rps|lawn>', flags.game, oneOf(terminal, '--game', GAME_KINDS))
    .option('--search <text>', flags.search)
    .option('--limit <n>', flags.limit, rowLimit(terminal))
    .addOption(new Option('--csv', flags.csv).conflicts('json'))
    .action(lazily(terminal, async () => (await import('../leaderboard.ts')).showLeaderboard));

  addCommand(terminal, program, 'history', help.history)
    .argument('[id]', flags.pastGame)
    .option('--name <name>', flags.name, playerName(terminal))
    .option('--game <rps|lawn>', flags.pastGames, oneOf(terminal, '--game', GAME_KINDS))
    .option('--limit <n>', flags.pastLimit, rowLimit(terminal))
    .option('--delete <id>', flags.pastDelete)
    .action(lazily(terminal, async () => (await import('../history.ts')).showHistory));

  const players = (): Promise<typeof import('../players.ts')> => import('../players.ts');
  const show = async (name?: string): Promise<void> => (await players()).showPlayer(terminal, name);

  const player = addCommand(terminal, program, 'player', help.player).argument('[name]', flags.playerName).action(show);
  addCommand(terminal, player, 'show', help.playerShow).argument('[name]', flags.playerName).action(show);
  addCommand(terminal, player, 'rename', help.playerRename)
    .argument('<name>', flags.playerName)
    .argument('<new-name>', flags.newName, playerName(terminal))
    .action(async (from: string, to: string) => (await players()).renamePlayer(terminal, from, to));
  addCommand(terminal, player, 'remove', help.playerRemove)
    .argument('<name>', flags.playerName)
    .option('-y, --yes', flags.yes)
    .action(async (name: string, { yes = false }: { yes?: boolean }) =>
      (await players()).removePlayer(terminal, name, yes),
    );
  addCommand(terminal, player, 'forget', help.playerForget)
    .argument('<name>', flags.playerName)
    .action(async (name: string) => (await players()).forgetPlayer(terminal, name));
}
