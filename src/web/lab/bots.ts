// What every screen of the lab does with a kept bot.
import { type BotId, fileNameOf, type KeptBot, parseFileName } from '../../app/bots/kept-bots.ts';
import type { BotProblem } from '../../app/bots/own-bots.ts';
import { GAME_KINDS } from '../../app/records.ts';
import { orProblem, type Store, type StoreProblem } from '../../app/store.ts';
import type { Result } from '../../core/result.ts';
import { href } from '../shell/router.ts';
import { keeping } from '../store/open.ts';
import { downloadText } from '../ui/files.ts';

export const LAB = href('lab');

export function botAddress(bot: BotId): string {
  return href('lab', bot.game, fileNameOf(bot));
}

export function botAt([kind, fileName = '']: readonly string[]): BotId | undefined {
  const game = GAME_KINDS.find((known) => known === kind);
  const named = parseFileName(fileName);
  return game && named && { game, ...named };
}

export type Kept = Result<BotId, BotProblem | StoreProblem>;

/** One of the ways to keep a bot, on the page's store. */
export async function keep(write: (store: Store) => Promise<Result<BotId, BotProblem>>): Promise<Kept> {
  const written = await orProblem(() => write(keeping.store));
  return written.ok ? written.value : written;
}

export function downloadBot(bot: KeptBot): void {
  // With a type that they know, some browsers add an extension of their own.
  downloadText(fileNameOf(bot), bot.source, 'application/octet-stream');
}
