import { CommanderError } from 'commander';
import { LANGUAGES, type Language, languageOf } from '../i18n/language.ts';
import { terminalWords } from '../i18n/terminal.ts';
import { Courier } from './club/courier.ts';
import { EXIT } from './failure.ts';
import { buildProgram } from './program/program.ts';
import { InputEnded } from './questions.ts';
import type { Services } from './services.ts';
import type { Stdio } from './stdio.ts';
import { Terminal } from './terminal.ts';

/** Runs one command line, and gives its exit status. */
export async function run(args: readonly string[], services: Services, stdio: Stdio): Promise<number> {
  // These two are needed before the command line can be parsed, to word its help and its errors.
  const flags = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  const courier = new Courier(() => terminal);
  const store = courier.watching(services.store);
  const terminal: Terminal = new Terminal(
    { ...services, store },
    stdio,
    await terminalWords(chooseLanguage(flags, stdio)),
    flags.includes('--json'),
  );

  for (const stream of [stdio.stdout, stdio.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code === 'EPIPE') process.exit(EXIT.done);
      const { cannotPrint, diskFull } = terminal.words.shell;
      const isFull = ['ENOSPC', 'EDQUOT', 'EFBIG'].includes(error.code ?? '');
      if (stream === stdio.stdout) terminal.warn(cannotPrint(isFull ? diskFull : error.message));
      process.exit(EXIT.failed);
    });
  }

  try {
    const program = await buildProgram(terminal, flags);
    await program.parseAsync(args, { from: 'user' }).finally(() => courier.finish());
    return terminal.exitStatus;
  } catch (error) {
    return explain(terminal, error);
  } finally {
    terminal.input.close();
  }
}

function explain(terminal: Terminal, error: unknown): number {
  if (error instanceof InputEnded && terminal.isInteractive) terminal.print('');
  // All that commander still throws is that it has shown the help or the version.
  if (error instanceof InputEnded || error instanceof CommanderError) return EXIT.done;
  try {
    const failure = terminal.asFailure(error);
    if (terminal.isJson) terminal.printJson({ ok: false, error: failure });
    terminal.warn(failure.message);
    return failure.status;
  } catch {
    terminal.warn(
      terminal.words.shell.bug(String(terminal.stdio.env.RPZ_DEBUG && error instanceof Error ? error.stack : error)),
    );
    return EXIT.failed;
  }
}

function chooseLanguage(flags: readonly string[], { env }: Stdio): Language {
  const words = flags.flatMap((flag) => (flag.startsWith('--lang=') ? flag.split('=') : flag));
  const asked = words.includes('--lang') ? words[words.lastIndexOf('--lang') + 1]?.toLowerCase() : undefined;
  const { LC_ALL, LC_MESSAGES, LANG } = env;
  // Windows sets none of these. Intl knows the locale there, but is slow to start.
  const locale = (): string =>
    LC_ALL ||
    LC_MESSAGES ||
    LANG ||
    (process.platform === 'win32' ? Intl.DateTimeFormat().resolvedOptions().locale : '');
  return LANGUAGES.find((language) => language === asked) ?? languageOf([locale()]);
}
