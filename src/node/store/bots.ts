import { join } from 'node:path';
import { BOT_BYTES, BOT_EXTENSIONS, BOT_LANGUAGES, type BotId, botKey } from '../../app/bots/kept-bots.ts';
import { GAME_KINDS } from '../../app/records.ts';
import type { Store } from '../../app/store.ts';
import { Shelf } from './shelf.ts';

/** Plain source files, in a folder for each game, which its arena can be given as it is. */
export function botsIn(folder: string): Pick<Store, 'listBots' | 'getBot' | 'putBot' | 'deleteBot'> {
  const shelfOf = ({ game, language }: Omit<BotId, 'name'>): Shelf =>
    new Shelf(join(folder, game), BOT_EXTENSIONS[language], BOT_BYTES);
  return {
    listBots: async () =>
      GAME_KINDS.flatMap((game) => BOT_LANGUAGES.map((language) => ({ game, language })))
        .flatMap((kind) =>
          shelfOf(kind)
            .list()
            .map(({ name }) => ({ ...kind, name })),
        )
        .sort((a, b) => (botKey(a) < botKey(b) ? -1 : 1)),
    getBot: async (bot) => shelfOf(bot).get(bot.name),
    putBot: async (bot, source) => shelfOf(bot).put(bot.name, source),
    deleteBot: async (bot) => shelfOf(bot).delete(bot.name),
  };
}
