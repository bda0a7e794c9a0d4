// The bots that are written in the page's lab. Like levels, they belong to the computer and not to a player.
import * as v from 'valibot';
import { nameKey } from '../../core/names.ts';
import { nameSchema } from '../../core/schemas.ts';
import { GAME_KINDS } from '../records.ts';

export const BOT_LANGUAGES = ['python', 'javascript'] as const;
export type BotLanguage = (typeof BOT_LANGUAGES)[number];

export const BOT_EXTENSIONS: Readonly<Record<BotLanguage, string>> = { python: '.py', javascript: '.js' };

export const BOT_BYTES = 500_000;

/** Bots of one name are different bots if they differ in their game or their language. */
export const BotIdSchema = v.object({
  game: v.picklist(GAME_KINDS),
  language: v.picklist(BOT_LANGUAGES),
  name: nameSchema('bot'),
});
export type BotId = v.InferOutput<typeof BotIdSchema>;

export interface KeptBot extends BotId {
  readonly source: string;
}

export function fileNameOf({ name, language }: BotId): string {
  return name + BOT_EXTENSIONS[language];
}

export function parseFileName(fileName: string): Omit<BotId, 'game'> | undefined {
  const [, name = '', extension = ''] = /^(.+)\.(py|[cm]?js)$/is.exec(fileName) ?? [];
  return name ? { name, language: extension.toLowerCase() === 'py' ? 'python' : 'javascript' } : undefined;
}

export function idOf({ game, language, name }: BotId): BotId {
  return { game, language, name };
}

/** Equal for two ids of one bot. Stores list bots in its order. */
export function botKey({ game, language, name }: BotId): string {
  return [nameKey(name), game, language].join('\n');
}
