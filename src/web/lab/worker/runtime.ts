import type { KeptBot } from '../../../app/bots/kept-bots.ts';
import type { BotFault } from '../../../core/bot-faults.ts';
import type { LawnBot } from '../../../lawn/arena/protocol.ts';
import type { Gesture } from '../../../rps/gestures.ts';
import type { Round } from './messages.ts';

/** Learns the round before, if there was one, and answers with a word. */
type RpsBot = (last: Round | undefined) => Promise<string | BotFault>;

/** A language. Each call makes a bot with fresh globals, whose file is run at its first move. */
export interface Runtime {
  rpsBot(bot: KeptBot, seed: number, gestures: readonly Gesture[]): RpsBot;
  lawnBot(bot: KeptBot, seed: number): LawnBot;
}

export type Print = (text: string) => void;
