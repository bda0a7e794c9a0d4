// What a store holds. The schemas let the server and a backup's reader check what they are handed.
import * as v from 'valibot';
import {
  CountSchema,
  IdSchema,
  type KnownPlayer,
  KnownPlayerSchema,
  nameSchema,
  type PlayerName,
  PlayerNameSchema,
  PlayerSchema,
  type Purpose,
  PurposeSchema,
} from '../core/schemas.ts';
import { LevelSourceSchema } from '../lawn/game.ts';
import { GESTURES, MODES, OUTCOMES } from '../rps/gestures.ts';
import { OPPONENT_NAMES } from '../rps/opponents/opponent.ts';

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

/** What a game is, whatever becomes of it. */
const SUBJECT = {
  kind: v.picklist(GAME_KINDS),
  player: PlayerSchema,
  /** The level's name, or the opponent's. */
  title: v.string(),
  /** JSON that only the game's session reads. It never changes. */
  setup: v.string(),
};

/** The moves of an attempt as one window has them. Its first game has the attempt's id, and a copy one of its own. */
export const GameSchema = v.object({
  id: IdSchema,
  /** The game's own id, unless given. */
  attempt: v.optional(IdSchema),
  /** For the record, unless given. */
  purpose: v.optional(PurposeSchema),
  /** The save that it was loaded from, by which it is told from its like. */
  label: v.nullish(v.string()),
  ...SUBJECT,
  moves: v.array(v.string()),
  ...PROGRESS,
});
export type Game = v.InferOutput<typeof GameSchema>;

/** A game as a store gives it back. */
export interface StoredGame extends Game {
  readonly attempt: string;
  readonly purpose: Purpose;
  readonly label: string | null;
  readonly owner: KnownPlayer | null;
  /** The owner's name. */
  readonly player: PlayerName;
}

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

export interface GameSummary
  extends Pick<StoredGame, 'id' | 'kind' | 'title' | 'played' | 'attempt' | 'purpose' | 'label'> {
  /** Whether it has any move, even an undone one. */
  readonly started: boolean;
  /** Milliseconds since 1970. */
  readonly updatedAt: number;
}

/** How a game ended. Stores keep it as it is, so a new sort of game, or a new figure, needs only its entry here. */
export const VerdictSchema = v.variant('kind', [
  v.object({ won: v.boolean(), kind: v.literal('rps'), mode: v.picklist(MODES), opponent: v.picklist(OPPONENT_NAMES) }),
  v.object({
    won: v.boolean(),
    kind: v.literal('lawn'),
    source: LevelSourceSchema,
    hinted: v.boolean(),
    turns: CountSchema,
    mowersUsed: CountSchema,
  }),
]);
export type Verdict = v.InferOutput<typeof VerdictSchema>;
export type LawnVerdict = Extract<Verdict, { kind: 'lawn' }>;

/** What an attempt for the record has earned. Stars, standings and personal bests are all worked out from results. */
export const GameResultSchema = v.intersect([v.object({ id: IdSchema, player: PlayerSchema }), VerdictSchema]);
export type GameResult = v.InferOutput<typeof GameResultSchema>;

/** A finished game, as the history keeps it. An attempt that is undone and finished another way has a second. */
export const EndingSchema = v.object({
  id: IdSchema,
  attempt: IdSchema,
  purpose: PurposeSchema,
  ...SUBJECT,
  moves: v.array(v.string()),
  played: CountSchema,
  verdict: VerdictSchema,
});
export type Ending = v.InferOutput<typeof EndingSchema>;

export interface StoredEnding extends Ending {
  /** The owner's name. */
  readonly player: PlayerName;
  /** Milliseconds since 1970. */
  readonly finishedAt: number;
}

export type EndingSummary = Omit<StoredEnding, 'player' | 'setup' | 'moves'>;

/** Anyone but the guest. */
export const NamedPlayerSchema = v.union([nameSchema('player'), KnownPlayerSchema]);
export type NamedPlayer = v.InferOutput<typeof NamedPlayerSchema>;

/** A round in a named player's lifetime. */
export const RoundRecordSchema = v.object({
  gameId: IdSchema,
  /** From 0, within the match. */
  index: CountSchema,
  player: NamedPlayerSchema,
  mode: v.picklist(MODES),
  result: v.picklist(OUTCOMES),
  /** Null once the player has asked for it to be forgotten. */
  throws: v.nullable(v.object({ player: v.picklist(GESTURES), computer: v.picklist(GESTURES) })),
});
export type RoundRecord = v.InferOutput<typeof RoundRecordSchema>;

const TRY_OUTCOMES = ['solved', 'failed', 'hinted', 'gave-up'] as const;

/**
 * An attempt at a tactic, or a hint or surrender in its place. Ratings and streaks are worked out from these. Each says
 * enough of its tactic for that, so that the home screen needs no bank.
 */
export const TrySchema = v.object({
  id: IdSchema,
  player: PlayerSchema,
  /** As a level's name: `tactic:ID` or `today:DATE`. */
  puzzle: v.string(),
  rating: CountSchema,
  themes: v.array(v.string()),
  /** The kinds of plant and zombie in it. */
  pieces: v.array(v.string()),
  /** Whether it was the first thing that the player did since opening the tactic. */
  isFirst: v.boolean(),
  outcome: v.picklist(TRY_OUTCOMES),
  /** An attempt's moves. */
  line: v.array(v.string()),
  /** When the tactic was opened, by the player's own clock. */
  day: v.pipe(v.string(), v.isoDate()),
});
export type Try = v.InferOutput<typeof TrySchema>;
export type StoredTry = Omit<Try, 'player'>;

export const LeaderboardQuerySchema = v.object({
  game: v.picklist(GAME_KINDS),
  search: v.optional(v.string()),
  limit: v.optional(CountSchema),
});
export type LeaderboardQuery = v.InferOutput<typeof LeaderboardQuerySchema>;

/** The last choices made on this computer, to offer again. */
export const SettingsSchema = v.object({
  player: v.optional(PlayerNameSchema),
  mode: v.optional(v.picklist(MODES)),
});
export type Settings = v.InferOutput<typeof SettingsSchema>;

export interface SaveSummary {
  readonly name: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
}
