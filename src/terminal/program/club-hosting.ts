import type { Command } from 'commander';
import type { DatabaseChoice, ServeOptions } from '../../app/club/hosting.ts';
import { USUAL_CROWD } from '../../app/club/limits.ts';
import { parseLink } from '../../app/club/links.ts';
import type { CommandHelp } from '../../i18n/en/help.ts';
import { clubWordsIn } from '../../i18n/terminal-club.ts';
import { usageFailure } from '../failure.ts';
import type { Terminal } from '../terminal.ts';
import { addCommand } from './command.ts';
import { wholeNumber } from './values.ts';

/** The first after those of `rpz web`. */
const USUAL_PORT = 7807;

export function addHostingCommands(terminal: Terminal, club: Command): void {
  const { help, flags, badUrl } = clubWordsIn(terminal.words).hosting;
  const load = () => import('../club/hosting.ts');
  const add = (name: string, about: CommandHelp): Command =>
    addCommand(terminal, club, name, about).option(
      '--database <url>',
      flags.database,
      terminal.stdio.env.RPZ_DATABASE || undefined,
    );
  const publicUrl = (typed: string): string => {
    const url = /^https?:\/\//i.test(typed) ? parseLink(typed)?.url : undefined;
    if (url === undefined) throw usageFailure(badUrl(typed));
    return url;
  };
  const host = (typed: string): string => {
    // To Node, no host is every host.
    if (typed.trim() === '') throw usageFailure(terminal.words.help.missingValue('--host <host>'));
    return typed.trim().replace(/^\[(.*)\]$/, '$1');
  };

  add('serve', help.serve)
    .option('--port <n>', flags.port(USUAL_PORT), wholeNumber(terminal, '--port', { min: 0, max: 65_535 }), USUAL_PORT)
    .option('--host <host>', flags.host, host, '127.0.0.1')
    .option('--url <url>', flags.url, publicUrl)
    .option('--invite <code>', flags.invite)
    .option('--proxies <n>', flags.proxies, wholeNumber(terminal, '--proxies', { min: 0, max: 9 }))
    .option('--crowd <n>', flags.crowd(USUAL_CROWD), wholeNumber(terminal, '--crowd', { min: 1, max: 1_000_000 }))
    .action(async (options: ServeOptions) => (await load()).serve(terminal, options));
  add('worker', help.worker).action(async (options: DatabaseChoice) => (await load()).work(terminal, options));
  add('owner-link', help.ownerLink)
    .option('--url <url>', flags.url, publicUrl)
    .action(async (options: DatabaseChoice) => (await load()).printOwnerLink(terminal, options));
  add('backup', help.backup)
    .argument('<file>', flags.file)
    .action(async (file: string, options: DatabaseChoice) => (await load()).backUp(terminal, file, options));
  add('restore', help.restore)
    .argument('<file>', flags.file)
    .action(async (file: string, options: DatabaseChoice) => (await load()).restore(terminal, file, options));
}
