export function* commandsOf(command, path = 'rpz') {
  yield { path, command };
  for (const subcommand of command.commands) yield* commandsOf(subcommand, `${path} ${subcommand.name()}`);
}

const valueTaken = ({ required, optional, variadic }) =>
  `${required ? 'a value' : optional ? 'a value or none' : 'none'}${variadic ? ', or more' : ''}`;

/** Each command with what its flags take, and its arguments by their place. */
export function commandSurface(program) {
  const describe = ({ registeredArguments, options }) => ({
    required: registeredArguments.filter(({ required }) => required).length,
    arguments: { ...registeredArguments.map(({ variadic }) => (variadic ? 'many' : 'one')) },
    flags: Object.fromEntries(
      options.flatMap((option) =>
        [option.long, option.short].filter(Boolean).map((flag) => [flag, valueTaken(option)]),
      ),
    ),
  });
  return Object.fromEntries([...commandsOf(program)].map(({ path, command }) => [path, describe(command)]));
}
