import { endedRun, standingOf } from '../../app/endless.ts';
import type { LawnSession } from '../../app/lawn-session.ts';
import { orElse } from '../../app/store.ts';
import type { Reply } from '../conversation.ts';
import type { Terminal } from '../terminal.ts';

/** The reply to the move that ends a run of Endless also says how the run compares with the player's others. */
export async function withStanding(terminal: Terminal, session: LawnSession, reply: Reply): Promise<Reply> {
  const run = endedRun(session.verdict, session.state);
  if (!run) return reply;
  const standing = await orElse(terminal, undefined, (store) => standingOf(store, session, run));
  const { words, paint, wrap } = terminal;
  const { endless, garden } = words;
  const text = (): string[] => [
    ...reply.text(),
    ...(standing?.beats ? [paint.bold(paint.green(endless.beaten[standing.beats]))] : []),
    ...(standing && standing.beats !== 'best' ? wrap(endless.bests(standing)) : []),
    garden.pasteThis,
    endless.result(run),
    ...wrap(garden.afterRun),
  ];
  return { ...reply, json: { ...reply.json, endless: standing ?? run }, text };
}
