import { type Command, Option } from 'commander';
import { LEVEL_LIMITS } from '../../lawn/level/level.ts';
import type { Terminal } from '../terminal.ts';
import { addLawnArenaCommand } from './arena.ts';
import { addCommand, byDefault, lazily } from './command.ts';
import { addLevelCommands } from './level.ts';
import { addSolveCommand } from './solver.ts';
import { addTacticCommands } from './tactics.ts';
import { playerName, wholeNumber } from './values.ts';

export function addLawnCommands(terminal: Terminal, program: Command): void {
  const { help } = terminal.words;
  const { flags } = help;
  const named = (command: Command): Command => command.option('--name <name>', flags.name, playerName(terminal));
  const withPlayFlags = (command: Command): Command =>
    named(command)
      .option('--level <file|name>', flags.level)
      .option('--seed <text>', flags.seed)
      .addOption(new Option('--load <file|name>', flags.load).conflicts('continue'))
      .option('--continue [id]', flags.continue);

  const lawn = withPlayFlags(addCommand(terminal, program, 'lawn', help.lawn));
  const play = withPlayFlags(addCommand(terminal, lawn, 'play', help.lawnPlay));
  const playLawn = async (): Promise<void> =>
    (await import('../lawn/play.ts')).playLawn(terminal, play.optsWithGlobals());
  play.action(playLawn);
  byDefault(terminal, lawn, playLawn);

  addTacticCommands(terminal, lawn);

  named(addCommand(terminal, lawn, 'campaign', help.campaign))
    .argument('[level]', flags.campaignLevel)
    .action(lazily(terminal, async () => (await import('../lawn/campaign.ts')).showCampaign));

  named(addCommand(terminal, lawn, 'daily', help.daily))
    .option('--date <yyyy-mm-dd>', flags.date)
    .action(lazily(terminal, async () => (await import('../lawn/daily.ts')).playDaily));

  named(addCommand(terminal, lawn, 'endless', help.endless))
    .option('--seed <text>', flags.endlessSeed)
    .action(lazily(terminal, async () => (await import('../lawn/endless.ts')).playEndless));

  named(addCommand(terminal, lawn, 'saves', help.saves))
    .option('--delete <name|id>', flags.delete)
    .action(lazily(terminal, async () => (await import('../lawn/saves.ts')).showSaves));

  addLevelCommands(terminal, lawn);
  addSolveCommand(terminal, lawn);
  addLawnArenaCommand(terminal, lawn);

  addCommand(terminal, lawn, 'share', help.share)
    .argument('<level>', flags.level)
    .option('--seed <text>', flags.seed)
    .option('--site <url>', flags.site)
    .option('--beat <turns>', flags.beat, wholeNumber(terminal, '--beat', LEVEL_LIMITS.par))
    .option('--name <name>', flags.challenger, playerName(terminal))
    .action(lazily(terminal, async () => (await import('../lawn/share.ts')).shareLevel));

  addCommand(terminal, lawn, 'watch', help.watch)
    .argument('<game>', flags.watched)
    .option('--seed <text>', flags.seed)
    .action(lazily(terminal, async () => (await import('../lawn/watch-command.ts')).watchGame));
}
