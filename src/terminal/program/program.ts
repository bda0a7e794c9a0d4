// The commands and their flags. Each action imports its code when it runs, so that no command pays for another's.
import type { Command } from 'commander';
import type { Terminal } from '../terminal.ts';
import { addCommand, byDefault, newCommand } from './command.ts';
import { addLawnCommands } from './lawn.ts';
import { addRecordCommands } from './records.ts';
import { addRpsCommands } from './rps.ts';
import { addWebCommand } from './web.ts';

/** The club's many commands, and their words, are loaded only `withClub`. */
export async function buildProgram(terminal: Terminal, withClub: boolean): Promise<Command> {
  const program = newCommand(terminal, 'rpz', terminal.words.help.rpz);
  addRpsCommands(terminal, program);
  addLawnCommands(terminal, program);
  addRecordCommands(terminal, program);
  addWebCommand(terminal, program);
  const club = addCommand(terminal, program, 'club', terminal.words.help.club);
  if (withClub) (await import('./club.ts')).addClubCommands(terminal, club);
  return byDefault(terminal, program, async () => {
    if (terminal.isInteractive) await (await import('../menu.ts')).showMenu(terminal);
    else program.outputHelp();
  });
}
