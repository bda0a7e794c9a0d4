import type { Command } from 'commander';
import type { Terminal } from '../terminal.ts';
import { addCommand, byDefault, lazily } from './command.ts';
import { playerName } from './values.ts';

export function addTacticCommands(terminal: Terminal, lawn: Command): void {
  const { help } = terminal.words;
  const { flags } = help;
  const named = (command: Command): Command => command.option('--name <name>', flags.name, playerName(terminal));
  const themed = (command: Command): Command => command.option('--theme <theme>', flags.theme);

  const today = named(addCommand(terminal, lawn, 'today', help.today))
    .option('--date <yyyy-mm-dd>', flags.date)
    .option('--site <url>', flags.site);
  byDefault(terminal, today, async () =>
    (await import('../tactics/play.ts')).playToday(terminal, today.optsWithGlobals()),
  );
  named(addCommand(terminal, today, 'calendar', help.todayCalendar))
    .option('--date <yyyy-mm-dd>', flags.month)
    .action(lazily(terminal, async () => (await import('../tactics/calendar.ts')).showCalendar));

  const tactics = themed(named(addCommand(terminal, lawn, 'tactics', help.tactics))).option('--missed', flags.missed);
  byDefault(terminal, tactics, async () =>
    (await import('../tactics/play.ts')).playTactics(terminal, tactics.optsWithGlobals()),
  );
  themed(addCommand(terminal, tactics, 'list', help.tacticsList)).action(
    lazily(terminal, async () => (await import('../tactics/list.ts')).listTactics),
  );
  named(addCommand(terminal, tactics, 'progress', help.tacticsProgress)).action(
    lazily(terminal, async () => (await import('../tactics/progress.ts')).showProgress),
  );
}
