import type { Command } from 'commander';
import { clubWordsIn } from '../../i18n/terminal-club.ts';
import type { Terminal } from '../terminal.ts';
import { addHostingCommands } from './club-hosting.ts';
import { addMemberCommands } from './club-members.ts';
import { byDefault } from './command.ts';

export function addClubCommands(terminal: Terminal, club: Command): void {
  addMemberCommands(terminal, club);
  club.commandsGroup(clubWordsIn(terminal.words).members.help.groups.hosting);
  addHostingCommands(terminal, club);
  byDefault(terminal, club, () => club.outputHelp());
}
