// What goes over the WebSocket at NEWS_PATH. It only spares clients from asking: all that it tells can be asked for.
import * as v from 'valibot';
import { DuelSchema } from './duels.ts';
import { ClubIdSchema, SecretSchema, ShortTextSchema } from './fields.ts';
import { API_PATH, ROUTES } from './routes.ts';

export const NEWS_PATH = `${API_PATH}/news`;

/** The club says something at least this often, so that a dead connection can be told from a quiet one. */
export const BEAT_SECONDS = 20;

const MOST_TOPICS = 10;

/** A client's first message, sent again when its topics change. A browser can't put a key in a socket's headers. */
export const GreetingSchema = v.object({
  key: SecretSchema,
  /** A random id, by which a throw can say that this socket needn't be told of it. */
  line: v.optional(ClubIdSchema),
  topics: v.pipe(v.array(ShortTextSchema), v.maxLength(MOST_TOPICS)),
});
export type Greeting = v.InferOutput<typeof GreetingSchema>;

/** After `ready`, a throw may go this way, which costs the club less than a request. The `number` comes back with it. */
export const SocketThrowSchema = v.object({ number: v.number(), throw: ROUTES.throw.input });
export type SocketThrow = v.InferOutput<typeof SocketThrowSchema>;

/** What members can watch. */
export type Topic = 'members' | 'bots' | 'levels' | `board:${string}`;

export const NewsSchema = v.variant('kind', [
  /** From now on nothing is missed. Whatever came before must be asked for. */
  v.object({ kind: v.literal('ready') }),
  v.object({ kind: v.literal('beat') }),
  v.object({ kind: v.literal('duel'), duel: DuelSchema }),
  /** With no duel it wasn't taken, and the same throw as a request will say why. */
  v.object({ kind: v.literal('thrown'), number: v.number(), duel: v.nullable(DuelSchema) }),
  /** Its other side has been deleted. */
  v.object({ kind: v.literal('duel-gone'), id: ClubIdSchema }),
  v.object({ kind: v.literal('changed'), topic: v.string() }),
  v.object({ kind: v.literal('signed-out') }),
]);
export type News = v.InferOutput<typeof NewsSchema>;
