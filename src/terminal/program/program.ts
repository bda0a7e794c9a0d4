// The commands and their flags. Each action imports its code when it runs, so that no command pays for another's.
import type { Command } from 'commander';
import type { Terminal } from '../terminal.ts';
import { addCommand, byDefault, newCommand } from './command.ts';
import { addLawnCommands } from './lawn.ts';
import { addRecordCommands } from './records.ts';
import { addRpsCommands } from './rps.ts';
import { addWebCommand } from './web.ts';

/** Builds what a command line with these words can reach: commands cost time, and the club has many. */
export async function buildProgram(terminal: Terminal, typed: readonly string[]): Promise<Command> {
  const program = newCommand(terminal, 'rpz', terminal.words.help.rpz);
  if (typed[0] !== 'lawn') addRpsCommands(terminal, program);
  if (typed[0] !== 'rps') addLawnCommands(terminal, program);
  if (typed[0] === 'rps' || typed[0] === 'lawn') return program;
  addRecordCommands(terminal, program);
  addWebCommand(terminal, program);
  const club = addCommand(terminal, program, 'club', terminal.words.help.club);
  if (typed.includes('club')) (await import('./club.ts')).addClubCommands(terminal, club);
  return byDefault(terminal, program, async () => {
    if (terminal.isInteractive) await (await import('../menu.ts')).showMenu(terminal);
    else program.outputHelp();
  });
}
