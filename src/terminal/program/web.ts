import { type Command, Option } from 'commander';
import type { Terminal } from '../terminal.ts';
import type { WebOptions } from '../web.ts';
import { addCommand } from './command.ts';
import { wholeNumber } from './values.ts';

const PORTS = { min: 0, max: 65_535 };

export function addWebCommand(terminal: Terminal, program: Command): void {
  const { help, flags } = terminal.words.web;
  addCommand(terminal, program, 'web', help)
    .option('--port <n>', flags.port, wholeNumber(terminal, '--port', PORTS))
    .option('--no-open', flags.noOpen)
    .addOption(new Option('--export <dir>', flags.export).conflicts('port'))
    .action(async (options: WebOptions) => (await import('../web.ts')).runWeb(terminal, options));
}
