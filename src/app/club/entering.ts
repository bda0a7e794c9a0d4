import { decodeText } from '../../core/decode.ts';
import { fail } from '../../core/result.ts';
import type { Answer, ClubClient } from './client.ts';
import { SIZES } from './limits.ts';

export const BOT_BYTES = SIZES['bot-bytes'];

/** Enters a bot's file, however its editor saved it. `bytes` need go only one past the limit. */
export async function enterBotFile(club: ClubClient, file: string, bytes: Uint8Array): Answer<object> {
  if (bytes.length > BOT_BYTES) return fail({ code: 'too-large', limit: 'bot-bytes', most: BOT_BYTES });
  const source = decodeText(bytes);
  if (source.trim() === '' || source.includes('\0')) return fail({ code: 'not-source', file });
  return club.enterBot({ file, source });
}
