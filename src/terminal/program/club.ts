import type { Command } from 'commander';
import type { Terminal } from '../terminal.ts';
import { addHostingCommands } from './club-hosting.ts';
import { byDefault } from './command.ts';

export function addClubCommands(terminal: Terminal, club: Command): void {
  addHostingCommands(terminal, club);
  byDefault(terminal, club, () => club.outputHelp());
}
