// Everything that a store can be asked, declared once. The `Store` type, the server's routes, the page's client and
// its outbox all follow from this table; a new entry asks only for its method in node/store and in web/store/browser.
import * as v from 'valibot';
import { CountSchema, IdSchema, type KnownPlayer, nameSchema, PlayerSchema } from '../core/schemas.ts';
import { isLargerThan } from '../core/sizes.ts';
import { SAVE_BYTES } from '../lawn/game.ts';
import { LEVEL_LIMITS } from '../lawn/level/level.ts';
import { MODES } from '../rps/gestures.ts';
import type { Tally } from '../rps/tally.ts';
import { BOT_BYTES, type BotId, BotIdSchema } from './bots/kept-bots.ts';
import {
  EndingSchema,
  type EndingSummary,
  GameChangeSchema,
  type GameResult,
  GameResultSchema,
  GameSchema,
  type GameSummary,
  LeaderboardQuerySchema,
  NamedPlayerSchema,
  type RoundRecord,
  RoundRecordSchema,
  type SaveSummary,
  type Settings,
  SettingsSchema,
  type StoredEnding,
  type StoredGame,
  type StoredTry,
  TrySchema,
} from './records.ts';
import type { Standing } from './standings.ts';

export interface Operation<Args extends unknown[] = unknown[], Answer = unknown> {
  /** A write can wait for its turn. A question's caller can't go on without the answer. */
  readonly kind: 'write' | 'question';
  readonly args: v.GenericSchema<unknown, Args>;
  /** What the caller of a write that has to wait is told. */
  readonly presumed?: Answer | undefined;
}

type Schemas = readonly v.GenericSchema[];
type ArgsOf<S extends Schemas> = { -readonly [Index in keyof S]: v.InferOutput<S[Index]> };

function declared<Answer>(kind: Operation['kind'], presumed?: Answer) {
  return <S extends Schemas>(...args: S): Operation<ArgsOf<S>, Answer> => ({
    kind,
    args: v.strictTuple(args) as v.GenericSchema<unknown, ArgsOf<S>>,
    presumed,
  });
}

const write = declared<void>('write');
/** A write that the store may turn down. */
const request = declared<boolean>('write', true);
const question = <Answer>() => declared<Answer>('question');

/** Only compared with names that are there, which a file put in the data folder may have made longer than is allowed. */
const Sought = v.string();
const SoughtBot = v.object({ ...BotIdSchema.entries, name: Sought });
const textUpTo = (bytes: number): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.check((text) => !isLargerThan(text, bytes), `Larger than ${bytes} bytes`),
  );

/**
 * Each is whole or not at all, and safe to repeat. Names are compared by `nameKey`, a player's then by `lookKey`, and
 * shown as first given. A write under a new bare name enrols that player; one for a removed player does nothing.
 */
export const OPERATIONS = {
  /**
   * Writes a whole game. A copy goes to whoever has the attempt. It drops the player's other games of its
   * kind that have no moves, and a play-test drops their earlier play-tests.
   */
  putGame: write(GameSchema),
  /** False, with nothing changed, if the game is gone or another window has changed it since `change.from`. */
  changeGame: request(GameChangeSchema),
  getGame: question<StoredGame | null>()(Sought),
  /** The unfinished ones but for play-tests, the last changed first. */
  listGames: question<GameSummary[]>()(PlayerSchema),
  deleteGame: write(IdSchema),

  /** The player's games in an attempt, finished or not, the last changed first. */
  getAttempt: question<StoredGame[]>()(PlayerSchema, IdSchema),
  /** Gives an attempt of the guest's to a player. False if it is someone else's, or has ever been finished. */
  handOver: request(IdSchema, NamedPlayerSchema),

  /** Adds to the history of whoever has the attempt, with its result if it earns one. An ending never changes. */
  recordEnding: write(EndingSchema),
  getEnding: question<StoredEnding | null>()(Sought),
  /** The last finished first. */
  listEndings: question<EndingSummary[]>()(PlayerSchema),
  /** The attempt's result stays. Its finished games go with its last ending. */
  deleteEnding: write(IdSchema),

  /** Keeps one result for each attempt and player: the better, by `isBetter`. */
  recordResult: write(GameResultSchema),
  listResults: question<GameResult[]>()(PlayerSchema),
  /** Named players with a result in the game, by rank and then by `nameKey`. A search keeps the ranks. */
  leaderboard: question<Standing[]>()(LeaderboardQuerySchema),

  /** Keeps the first record for each game id and index. */
  recordRound: write(RoundRecordSchema),
  lifetimeTally: question<Tally>()(NamedPlayerSchema),
  /** The player's last so many rounds in a mode that are not forgotten, oldest first. */
  recallRounds: question<RoundRecord[]>()(NamedPlayerSchema, v.picklist(MODES), CountSchema),
  /** Erases what was thrown from the player's rounds, matches and history. Who won each round stays. */
  forgetThrows: write(PlayerSchema),

  /** Keeps the first record for each id. */
  recordTry: write(TrySchema),
  /** The oldest first. */
  listTries: question<StoredTry[]>()(PlayerSchema),

  /** The player as they are called now; null if there is none of that name, or they have been removed. */
  getPlayer: question<KnownPlayer | null>()(NamedPlayerSchema),
  /** The player of that name, who is added if there is none. */
  enrolPlayer: question<KnownPlayer>()(nameSchema('player')),
  /** Everyone who has been enrolled and not removed, by `nameKey`. */
  listPlayers: question<string[]>()(),
  /** The settings follow. A name that is another player's, or looks like it, is refused. */
  renamePlayer: question<'renamed' | 'no-such-player' | 'name-taken'>()(NamedPlayerSchema, nameSchema('player')),
  /** Deletes a player with all that is theirs, and their place in the settings. */
  removePlayer: write(NamedPlayerSchema),
  /** Gives the guest's games, history, results and tries to a player. */
  adoptGuest: write(NamedPlayerSchema),

  /** The last written first. */
  listSaves: question<SaveSummary[]>()(PlayerSchema),
  getSave: question<string | null>()(PlayerSchema, Sought),
  putSave: write(PlayerSchema, nameSchema('save'), textUpTo(SAVE_BYTES)),
  deleteSave: write(PlayerSchema, Sought),

  /** The names of the levels made on this computer, by `nameKey`. */
  listLevels: question<string[]>()(),
  getLevel: question<string | null>()(Sought),
  putLevel: write(nameSchema('level'), textUpTo(LEVEL_LIMITS.bytes)),
  deleteLevel: write(Sought),

  /** The bots written in the lab on this computer, by `botKey`. */
  listBots: question<BotId[]>()(),
  getBot: question<string | null>()(SoughtBot),
  putBot: write(BotIdSchema, textUpTo(BOT_BYTES)),
  deleteBot: write(SoughtBot),

  getSettings: question<Settings>()(),
  /** Changes the settings given, and leaves the others. */
  putSettings: write(SettingsSchema),
};
