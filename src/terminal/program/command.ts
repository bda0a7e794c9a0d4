import { Command, CommanderError, Option } from 'commander';
import { suggestWord } from '../../core/words.ts';
import type { CommandHelp } from '../../i18n/en/help.ts';
import { LANGUAGES } from '../../i18n/language.ts';
import { EXIT, usageFailure } from '../failure.ts';
import type { Terminal } from '../terminal.ts';
import { oneOf } from './values.ts';

/** A command with what every one has: help with examples, the common flags, and errors in the player's language. */
export function newCommand(terminal: Terminal, name: string, { about, examples }: CommandHelp): Command {
  const { help } = terminal.words;
  const { stdout, stderr } = terminal.stdio;
  const command = new Command(name);
  const common = (flags: string, text: string): Option => new Option(flags, text).helpGroup(help.titles.common);
  const titles: Readonly<Record<string, string>> = help.titles;
  return command
    .description(about)
    .enablePositionalOptions()
    .addOption(common('--json', help.flags.json))
    .addOption(
      common(`--lang <${LANGUAGES.join('|')}>`, help.flags.lang).argParser(oneOf(terminal, '--lang', LANGUAGES)),
    )
    .addOption(common('-V, --version', help.flags.version))
    .on('option:version', () => {
      const { version } = terminal.services;
      terminal.print(terminal.isJson ? JSON.stringify({ version }) : version);
      throw new CommanderError(EXIT.done, 'commander.version', version);
    })
    .addHelpOption(common('-h, --help', help.flags.help))
    .addHelpText('after', `\n${help.titles.examples}\n${examples.map((example) => `  ${example}`).join('\n')}`)
    .configureHelp({
      styleTitle: (title) => terminal.paint.bold(titles[title] ?? title),
      styleUsage: (usage) => placeholdersIn(help, usage),
      optionTerm: ({ flags }) => placeholdersIn(help, flags),
      argumentTerm: (argument) => help.placeholders[argument.name()] ?? argument.name(),
      subcommandTerm: (subcommand) => subcommand.name(),
      optionDescription: (option) => option.description,
    })
    .configureOutput({
      writeOut: (text) => stdout.write(text),
      writeErr: (text) => stderr.write(text),
      outputError: () => {},
    })
    .exitOverride((error) => {
      throw error.exitCode === 0 ? error : usageFailure(wordUsageError(terminal, command, error));
    });
}

export function addCommand(terminal: Terminal, parent: Command, name: string, help: CommandHelp): Command {
  const command = newCommand(terminal, name, help);
  parent.addCommand(command);
  return command;
}

/** An action that is loaded when it runs. It is handed the terminal, the command's arguments, and then its options. */
export function lazily(
  terminal: Terminal,
  load: () => Promise<(terminal: Terminal, ...args: never[]) => Promise<void>>,
) {
  return async function (this: Command): Promise<void> {
    await Reflect.apply(await load(), undefined, [terminal, ...this.processedArgs, this.optsWithGlobals()]);
  };
}

/** What a command with subcommands does when given none. Any other word after it is a mistyped subcommand. */
export function byDefault(terminal: Terminal, group: Command, action: () => Promise<void> | void): Command {
  return group
    .helpCommand('help', terminal.words.help.flags.help)
    .allowExcessArguments()
    .action(() => {
      const [typed] = group.args;
      if (typed === undefined) return action();
      const nearest = suggestWord(
        typed,
        group.commands.map((command) => command.name()),
      );
      throw usageFailure(
        `${terminal.words.help.unknownCommand(typed, nearest)}\n${terminal.words.help.see(pathOf(group))}`,
      );
    });
}

function placeholdersIn({ placeholders }: Terminal['words']['help'], usage: string): string {
  return usage.replace(/(?<=[<[|])[a-z]+(?=[>\]|.])/g, (word) => placeholders[word] ?? word);
}

function pathOf(command: Command): string {
  return command.parent ? `${pathOf(command.parent)} ${command.name()}` : command.name();
}

/** Commander's errors are English sentences. What they are about is the part in quotes. */
function wordUsageError({ words: { help } }: Terminal, command: Command, error: CommanderError): string {
  const [first = '', second = ''] = [...error.message.matchAll(/'([^']*)'/g)].map(([, quoted]) => quoted);
  const flags = command.options.flatMap(({ long }) => long ?? []);
  const causes: Readonly<Record<string, string>> = {
    'commander.unknownOption': help.unknownOption(first, suggestWord(first, [...flags, '--help'])),
    'commander.optionMissingArgument': help.missingValue(placeholdersIn(help, first)),
    'commander.missingArgument': help.missingArgument(help.placeholders[first] ?? first),
    'commander.excessArguments': help.excessArgument(command.args[command.registeredArguments.length] ?? ''),
    'commander.conflictingOption': help.conflict(placeholdersIn(help, first), placeholdersIn(help, second)),
  };
  return [causes[error.code] ?? [], help.see(pathOf(command))].flat().join('\n');
}
