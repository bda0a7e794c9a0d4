import { expect, test } from 'vitest';
import * as lawn from '../../src/lawn/index.ts';
import * as rps from '../../src/rps/index.ts';
import { buildProgram } from '../../src/terminal/program/program.ts';
import { Terminal } from '../../src/terminal/terminal.ts';

function* commandsOf(command, path = 'rpz') {
  yield { path, command };
  for (const subcommand of command.commands) yield* commandsOf(subcommand, `${path} ${subcommand.name()}`);
}

const commandsIn = (language) => [...commandsOf(buildProgram(new Terminal({}, process, language, false)))];

// A line of surface.txt may be added to, but nothing is ever taken out of it: see docs/compatibility.md.
test('the exports, commands and flags are those promised', async () => {
  const exported = Object.entries({ rps, lawn }).map(
    ([entry, names]) => `${entry}: ${Object.keys(names).sort().join(' ')}`,
  );
  const commands = commandsIn('en').map(({ path, command }) => {
    const args = command.registeredArguments.map((argument) =>
      argument.required ? `<${argument.name()}>` : `[${argument.name()}]`,
    );
    return [path, ...args, ...command.options.map(({ long }) => long).sort()].join(' ');
  });
  await expect(`${[...exported, ...commands.sort()].join('\n')}\n`).toMatchFileSnapshot('surface.txt');
});

test.each([
  ['en', 'Examples:'],
  ['it', 'Esempi:'],
])('every command has help with examples, in %s', (language, heading) => {
  for (const { path, command } of commandsIn(language)) {
    let help = '';
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    expect(help.split(heading)[1], path).toContain(path);
  }
});
