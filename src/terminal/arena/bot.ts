import { say } from '../../i18n/format.ts';
import { ProtocolBot } from '../../rps/arena/protocol.ts';
import type { OpponentName } from '../../rps/opponents/opponent.ts';
import { LineCutter } from '../input.ts';
import type { Terminal } from '../terminal.ts';

/** Listens to standard input directly: awaiting each line would add a good part to the time of a throw. */
export function runBot(terminal: Terminal, name: OpponentName, options: { readonly seed?: string }): Promise<void> {
  const { stdin, stdout, env } = terminal.stdio;
  const bot = new ProtocolBot(name, options.seed ?? (env.RPZ_SEED || undefined));
  const cutter = new LineCutter();

  const answer = (lines: readonly string[]): void => {
    let answers = '';
    for (const line of lines) {
      const reply = bot.hear(line);
      if (!reply.ok) terminal.warn(say(terminal.words.arena.hostProblems, reply.error));
      else if (reply.value === 'quit') stdin.destroy();
      else if (reply.value !== 'nothing') answers += `${reply.value}\n`;
      if (stdin.destroyed) break;
    }
    if (answers !== '') stdout.write(answers);
  };

  return new Promise((resolve, reject) => {
    stdin.setEncoding('utf8').on('data', (text: string) => answer(cutter.add(text)));
    stdin.on('end', () => answer(cutter.end()));
    stdin.on('end', resolve).on('close', resolve).on('error', reject);
  });
}
