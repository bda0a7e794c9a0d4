import { type Command, Option } from 'commander';
import { usageFailure } from '../failure.ts';
import type { Terminal } from '../terminal.ts';
import { addCommand, lazily } from './command.ts';
import { wholeNumber } from './values.ts';

const PORTS = { min: 0, max: 65_535 };

export function addWebCommand(terminal: Terminal, program: Command): void {
  const { help, flags, badSite } = terminal.words.web;
  const readSite = (typed: string): URL => {
    const site = URL.canParse(typed) ? new URL(typed) : undefined;
    if (!site || !/^https?:$/.test(site.protocol)) throw usageFailure(badSite(typed));
    // It names a folder, however it is written.
    site.pathname = site.pathname.replace(/\/?(index\.html)?$/, '/');
    return site;
  };
  addCommand(terminal, program, 'web', help)
    .option('--port <n>', flags.port, wholeNumber(terminal, '--port', PORTS))
    .option('--no-open', flags.noOpen)
    .addOption(new Option('--export <dir>', flags.export).conflicts('port'))
    .option('--site <url>', flags.site, readSite)
    .action(lazily(terminal, async () => (await import('../web.ts')).runWeb));
}
