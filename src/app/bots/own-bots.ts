// Writing to the kept bots, without ever replacing one unasked.
import { decodeText } from '../../core/decode.ts';
import { freeName, type NameProblem, nameKey, parseName } from '../../core/names.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { isLargerThan } from '../../core/sizes.ts';
import type { GameKind } from '../records.ts';
import type { Store } from '../store.ts';
import { BOT_BYTES, type BotId, idOf, type KeptBot, parseFileName } from './kept-bots.ts';

export type BotProblem =
  | NameProblem
  | { readonly code: 'bot-exists' | 'not-a-bot-file'; readonly name: string }
  | { readonly code: 'bot-too-big'; readonly most: number };

const TOO_BIG = fail({ code: 'bot-too-big', most: BOT_BYTES });

/** Null if there is none. A file that was put in the data folder may be too big, and is then read only in part. */
export async function openBot(store: Store, id: BotId): Promise<Result<KeptBot, BotProblem> | null> {
  const source = await store.getBot(id);
  if (source === null) return null;
  return isLargerThan(source, BOT_BYTES) ? TOO_BIG : ok({ ...id, source });
}

export async function addBot(store: Store, bot: KeptBot): Promise<Result<BotId, BotProblem>> {
  const name = parseName(bot.name, 'bot');
  if (!name.ok) return name;
  if (isLargerThan(bot.source, BOT_BYTES)) return TOO_BIG;
  const id = { ...idOf(bot), name: name.value };
  if ((await store.getBot(id)) !== null) return fail({ code: 'bot-exists', name: id.name });
  await store.putBot(id, bot.source);
  return ok(id);
}

/** Keeps a bot under the first of its numbered names that is free. */
export async function addBotBeside(store: Store, bot: KeptBot): Promise<Result<BotId, BotProblem>> {
  const isFree = async (name: string): Promise<boolean> => (await store.getBot({ ...idOf(bot), name })) === null;
  return addBot(store, { ...bot, name: await freeName(bot.name, 'bot', isFree) });
}

/** Replaces only the source that it is `basedOn`. If another window has changed that, this one becomes a copy. */
export async function saveEditedBot(store: Store, bot: KeptBot, basedOn: string): Promise<Result<BotId, BotProblem>> {
  if (isLargerThan(bot.source, BOT_BYTES)) return TOO_BIG;
  const id = idOf(bot);
  const there = await store.getBot(id);
  if (there !== null && there !== basedOn && there !== bot.source) return addBotBeside(store, bot);
  await store.putBot(id, bot.source);
  return ok(id);
}

export async function renameBot(store: Store, bot: KeptBot, typed: string): Promise<Result<BotId, BotProblem>> {
  // A store keeps the spelling that it was first given, so a change of letter case goes by way of a copy.
  const isRespelling = nameKey(typed) === nameKey(bot.name);
  const moved = await (isRespelling ? addBotBeside(store, bot) : addBot(store, { ...bot, name: typed }));
  if (!moved.ok) return moved;
  await store.deleteBot(idOf(bot));
  return isRespelling ? renameBot(store, { ...bot, ...moved.value }, typed) : moved;
}

export function readBotFile(game: GameKind, fileName: string, bytes: Uint8Array): Result<KeptBot, BotProblem> {
  const named = parseFileName(fileName);
  if (named && isLargerThan(bytes, BOT_BYTES)) return TOO_BIG;
  const source = decodeText(bytes);
  if (!named || source.includes('\0')) return fail({ code: 'not-a-bot-file', name: fileName });
  return ok({ game, ...named, source });
}
