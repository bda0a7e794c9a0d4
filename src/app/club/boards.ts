import * as v from 'valibot';
import { CountSchema, IdSchema } from '../../core/schemas.ts';
import { ClubIdSchema, MomentSchema, pageOf, ShortTextSchema, TextSchema } from './fields.ts';

export const BoardNameSchema = v.pipe(
  ShortTextSchema,
  v.description("A level's name: a campaign level's id, today:YYYY-MM-DD, endless:YYYY-Www or club:ID"),
);

const BOARD_KINDS = ['campaign', 'today', 'endless', 'club'] as const;
export type BoardKind = (typeof BOARD_KINDS)[number];

const MovesSchema = v.pipe(TextSchema, v.description('The moves as a save has them, one a line'));

export const SentGameSchema = v.object({
  board: BoardNameSchema,
  /** However often an attempt is sent, and however it ends, it is one try. */
  attempt: IdSchema,
  /** Of the level as it was played. It only tells an edited level from an illegal game: the club plays its own copy. */
  fingerprint: v.optional(ShortTextSchema),
  moves: MovesSchema,
  hinted: v.boolean(),
  /** For today's puzzle: which attempt this was, from 1. */
  attempts: v.optional(v.pipe(CountSchema, v.minValue(1), v.maxValue(1_000_000))),
});
export type SentGame = v.InferOutput<typeof SentGameSchema>;

/** What the club found when it played the game. */
export const JudgementSchema = v.object({
  won: v.boolean(),
  turns: CountSchema,
  mowersUsed: CountSchema,
  /** Of your best on that board, which may be an earlier game. Null if none is ranked. */
  rank: v.nullable(CountSchema),
});
export type Judgement = v.InferOutput<typeof JudgementSchema>;

const PlaceSchema = v.object({
  rank: CountSchema,
  member: ClubIdSchema,
  name: v.string(),
  turns: CountSchema,
  mowersUsed: CountSchema,
  /** On the board of a day's puzzle. */
  attempts: v.nullable(CountSchema),
  /** It came after its day or week was over, when everyone's moves could be seen. */
  late: v.boolean(),
  sentAt: MomentSchema,
});
export type Place = v.InferOutput<typeof PlaceSchema>;

/** What a board is ranked by, the weightiest first. */
export const RANKED_BY = {
  campaign: ['mowersUsed', 'turns'],
  club: ['mowersUsed', 'turns'],
  endless: ['turns'],
  today: ['attempts'],
} as const satisfies Record<BoardKind, readonly (keyof Place)[]>;

export const BoardSchema = v.object({
  kind: v.picklist(BOARD_KINDS),
  total: CountSchema,
  you: v.nullable(PlaceSchema),
  /** Whether you may see the others' moves. */
  showsMoves: v.boolean(),
  ...pageOf(PlaceSchema),
});
export type Board = v.InferOutput<typeof BoardSchema>;

export const ReplaySchema = v.object({ name: v.string(), moves: MovesSchema });

export const SubmissionSchema = v.object({
  xml: v.pipe(TextSchema, v.description('A level file. Lanes that it leaves open are drawn from the empty seed')),
  moves: MovesSchema,
  hinted: v.boolean(),
});
export type Submission = v.InferOutput<typeof SubmissionSchema>;

export const LEVEL_ORDERS = ['new', 'liked', 'hardest'] as const;
export type LevelOrder = (typeof LEVEL_ORDERS)[number];

export const ClubLevelSchema = v.object({
  id: ClubIdSchema,
  name: v.string(),
  author: v.string(),
  authorId: ClubIdSchema,
  /** Attempts by anyone but its author, and how many of them were won. */
  tries: CountSchema,
  wins: CountSchema,
  likes: CountSchema,
  youLike: v.boolean(),
  youWon: v.boolean(),
  record: v.nullable(v.object({ name: v.string(), turns: CountSchema, mowersUsed: CountSchema })),
  publishedAt: MomentSchema,
});
export type ClubLevel = v.InferOutput<typeof ClubLevelSchema>;
