import { fail, ok, type Result } from '../core/result.ts';
import type { Player } from '../core/schemas.ts';
import type { Mode } from '../rps/gestures.ts';
import type { Tally } from '../rps/tally.ts';
import type {
  GameChange,
  GameResult,
  GameSummary,
  LeaderboardQuery,
  RoundRecord,
  SaveSummary,
  Settings,
  StoredGame,
} from './records.ts';
import type { Standing } from './standings.ts';

/**
 * Where everything is kept. Each operation is whole or not at all, and safe to repeat; one that can't be done rejects
 * with a StoreError. Names of players, saves and levels are compared by `nameKey`, and shown as first given.
 */
export interface Store {
  /** Writes a whole game, and drops this player's other games of its kind that have no moves. */
  putGame(game: StoredGame): Promise<void>;
  /** False, with nothing changed, if the game is gone or another window has changed it since `change.from`. */
  changeGame(change: GameChange): Promise<boolean>;
  getGame(id: string): Promise<StoredGame | null>;
  /** The unfinished ones, the last changed first. */
  listGames(player: Player): Promise<GameSummary[]>;
  deleteGame(id: string): Promise<void>;

  /** Keeps one result for each game id and player: the better, by `isBetter`. */
  recordResult(result: GameResult): Promise<void>;
  listResults(player: Player): Promise<GameResult[]>;
  /** Named players with a result in the game, by rank and then by `nameKey`. A search keeps the ranks. */
  leaderboard(query: LeaderboardQuery): Promise<Standing[]>;

  /** Keeps the first record for each game id and index. */
  recordRound(round: RoundRecord): Promise<void>;
  lifetimeTally(player: string): Promise<Tally>;
  /** The player's last `limit` rounds in a mode that are not forgotten, oldest first. */
  recallRounds(player: string, mode: Mode, limit: number): Promise<RoundRecord[]>;
  /** Erases what was thrown in the player's rounds. The tally stays. */
  forgetThrows(player: string): Promise<void>;

  /** Everyone who has ever started a game and has not been removed, by `nameKey`. */
  listPlayers(): Promise<string[]>;
  /** Moves everything of one player to a new name, the settings' too. A name that is another player's is refused. */
  renamePlayer(from: string, to: string): Promise<'renamed' | 'no-such-player' | 'name-taken'>;
  /** Deletes a player with their results, rounds, games and saves, and their place in the settings. */
  removePlayer(name: string): Promise<void>;

  /** The last written first. */
  listSaves(player: Player): Promise<SaveSummary[]>;
  getSave(player: Player, name: string): Promise<string | null>;
  putSave(player: Player, name: string, text: string): Promise<void>;
  deleteSave(player: Player, name: string): Promise<void>;

  /** The names of the levels made on this computer, by `nameKey`. */
  listLevels(): Promise<string[]>;
  getLevel(name: string): Promise<string | null>;
  putLevel(name: string, xml: string): Promise<void>;
  deleteLevel(name: string): Promise<void>;

  getSettings(): Promise<Settings>;
  /** Changes the settings given, and leaves the others. */
  putSettings(settings: Settings): Promise<void>;
}

export type FileFault =
  | 'missing'
  | 'denied'
  | 'full'
  | 'folder'
  | 'not-a-folder'
  | 'busy'
  | 'unreachable'
  | 'name-too-long'
  | 'device'
  | 'no-sqlite'
  | 'other';

export type StoreProblem =
  | {
      readonly code: 'write-failed' | 'read-failed';
      readonly file: string;
      readonly fault: FileFault;
      /** The system's own words, for a fault that has none of ours. */
      readonly detail: string;
    }
  | { readonly code: 'damaged-store' | 'newer-store'; readonly file: string };

export class StoreError extends Error {
  readonly problem: StoreProblem;

  constructor(problem: StoreProblem) {
    super(`${problem.code}: ${problem.file}`);
    this.problem = problem;
  }
}

/** A store, and whom to tell when it fails. A game goes on whatever becomes of its store. */
export interface Keeping {
  readonly store: Store;
  onTrouble(problem: StoreProblem): void;
}

/** What the work gives, or the store's failure in it: a store that fails must not look like one that is empty. */
export async function orProblem<T>(work: () => Promise<T>): Promise<Result<T, StoreProblem>> {
  try {
    return ok(await work());
  } catch (error) {
    if (error instanceof StoreError) return fail(error.problem);
    throw error;
  }
}

/** What the store gives; or, once its failure has been reported, the fallback. */
export async function orElse<T>(keeping: Keeping, fallback: T, use: (store: Store) => Promise<T>): Promise<T> {
  const answer = await orProblem(() => use(keeping.store));
  if (answer.ok) return answer.value;
  keeping.onTrouble(answer.error);
  return fallback;
}
