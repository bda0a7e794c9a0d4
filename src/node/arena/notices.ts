// A harness tells the arena what is no answer in a line of JSON that opens with a NUL.
import * as v from 'valibot';
import { readJson } from '../../core/schemas.ts';

const place = { file: v.optional(v.string()), line: v.optional(v.number()) };

const NoticeSchema = v.union([
  v.object({ style: v.picklist(['function', 'solitary']) }),
  v.object({ code: v.literal('exception'), error: v.string(), ...place }),
  v.object({ code: v.literal('not-a-gesture'), text: v.string() }),
  v.object({
    code: v.literal('no-play'),
    language: v.picklist(['python', 'javascript']),
    tried: v.optional(v.object({ name: v.string(), error: v.string(), ...place })),
  }),
]);
export type Notice = v.InferOutput<typeof NoticeSchema>;

export const NOTICE_MARK = '\0';
export const LONGEST_NOTICE = 20_000;

/** The bot shares the harness's process, so this is checked like anything else that it writes. */
export function readNotice(line: string): Notice | undefined {
  return readJson(NoticeSchema, line.slice(NOTICE_MARK.length));
}
