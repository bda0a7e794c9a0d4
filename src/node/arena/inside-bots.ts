import type { BotSource } from '../../rps/arena/tournament.ts';
import type { Mode } from '../../rps/gestures.ts';
import { createRung } from '../../rps/ladder/rungs.ts';
import { createOpponent } from '../../rps/opponents/built-in.ts';
import type { Opponent } from '../../rps/opponents/opponent.ts';

/** A bot that needs no process of its own. */
export type InsideBot = Extract<BotSource, { kind: 'built-in' | 'rung' }>;

export function opponentOf(bot: InsideBot, mode: Mode, seed: string): Opponent {
  return bot.kind === 'rung'
    ? createRung(bot.rung, mode, seed)
    : createOpponent(bot.opponent, mode, { seed, latest: true });
}
