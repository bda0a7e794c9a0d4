// What a store holds. The schemas let the server and a backup's reader check what they are handed.
import * as v from 'valibot';
import { CountSchema, IdSchema, nameSchema, PlayerSchema } from '../core/schemas.ts';
import { LevelSourceSchema } from '../lawn/game.ts';
import { GESTURES, MODES, OUTCOMES } from '../rps/gestures.ts';
import { OPPONENT_NAMES } from '../rps/opponents/built-in.ts';

export const GAME_KINDS = ['rps', 'lawn'] as const;
export type GameKind = (typeof GAME_KINDS)[number];

/** The part of a stored game that each move replaces. */
const PROGRESS = {
  /** JSON that only the game's session reads. */
  head: v.string(),
  /** Turns or rounds, for lists. */
  played: CountSchema,
  finished: v.boolean(),
  /** A fresh id for each change, by which a window knows that another has been there. */
  revision: IdSchema,
};

export const StoredGameSchema = v.object({
  id: IdSchema,
  kind: v.picklist(GAME_KINDS),
  player: PlayerSchema,
  /** The level's name, or the opponent's. */
  title: v.string(),
  /** JSON that only the game's session reads. It never changes. */
  setup: v.string(),
  moves: v.array(v.string()),
  ...PROGRESS,
});
export type StoredGame = v.InferOutput<typeof StoredGameSchema>;

export const GameChangeSchema = v.object({
  id: IdSchema,
  /** The revision that the change was made to. */
  from: IdSchema,
  /** How many of the stored moves stay. */
  keep: CountSchema,
  append: v.array(v.string()),
  ...PROGRESS,
});
export type GameChange = v.InferOutput<typeof GameChangeSchema>;

export interface GameSummary extends Pick<StoredGame, 'id' | 'kind' | 'title' | 'played'> {
  /** Whether it has any move, even an undone one. */
  readonly started: boolean;
  /** Milliseconds since 1970. */
  readonly updatedAt: number;
}

const RESULT = { id: IdSchema, player: PlayerSchema, won: v.boolean() };

export const GameResultSchema = v.variant('kind', [
  v.object({ ...RESULT, kind: v.literal('rps'), mode: v.picklist(MODES), opponent: v.picklist(OPPONENT_NAMES) }),
  v.object({
    ...RESULT,
    kind: v.literal('lawn'),
    source: LevelSourceSchema,
    hinted: v.boolean(),
    turns: CountSchema,
    mowersUsed: CountSchema,
  }),
]);
export type GameResult = v.InferOutput<typeof GameResultSchema>;
export type LawnResult = Extract<GameResult, { kind: 'lawn' }>;

/** A round in a named player's lifetime. */
export const RoundRecordSchema = v.object({
  gameId: IdSchema,
  /** From 0, within the match. */
  index: CountSchema,
  player: nameSchema('player'),
  mode: v.picklist(MODES),
  result: v.picklist(OUTCOMES),
  /** Null once the player has asked for it to be forgotten. */
  throws: v.nullable(v.object({ player: v.picklist(GESTURES), computer: v.picklist(GESTURES) })),
});
export type RoundRecord = v.InferOutput<typeof RoundRecordSchema>;

export const LeaderboardQuerySchema = v.object({
  game: v.picklist(GAME_KINDS),
  search: v.optional(v.string()),
  limit: v.optional(CountSchema),
});
export type LeaderboardQuery = v.InferOutput<typeof LeaderboardQuerySchema>;

/** The last choices made on this computer, to offer again. */
export const SettingsSchema = v.object({
  player: v.optional(PlayerSchema),
  mode: v.optional(v.picklist(MODES)),
});
export type Settings = v.InferOutput<typeof SettingsSchema>;

export interface SaveSummary {
  readonly name: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
}
