import { say } from '../../i18n/format.ts';
import { ProtocolBot } from '../../rps/arena/protocol.ts';
import type { OpponentName } from '../../rps/opponents/built-in.ts';
import type { Terminal } from '../terminal.ts';

export async function runBot(
  terminal: Terminal,
  name: OpponentName,
  options: { readonly seed?: string },
): Promise<void> {
  const bot = new ProtocolBot(name, options.seed ?? (process.env.RPZ_SEED || undefined));
  for (let line = await terminal.input.read(''); line !== undefined; line = await terminal.input.read('')) {
    const reply = bot.hear(line);
    if (!reply.ok) terminal.warn(say(terminal.words.arena.hostProblems, reply.error));
    else if (reply.value === 'quit') return;
    else if (reply.value !== 'nothing') terminal.print(reply.value);
  }
}
