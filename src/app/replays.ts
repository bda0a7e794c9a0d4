// A lawn game to look at, wherever it comes from: a session, a save, a share code or the history.
import { ok, type Result } from '../core/result.ts';
import type { Purpose } from '../core/schemas.ts';
import type { Credit } from '../lawn/credit.ts';
import type { LawnEvent } from '../lawn/events.ts';
import type { GameView } from '../lawn/game.ts';
import { History } from '../lawn/history.ts';
import type { DealtLevel } from '../lawn/level/level.ts';
import type { Move } from '../lawn/moves.ts';
import type { SaveProblem } from '../lawn/save.ts';
import type { State } from '../lawn/state.ts';
import { choiceOf, type LevelChoice } from './levels.ts';
import { pastGames } from './past-games.ts';
import type { StoredEnding } from './records.ts';
import type { Store } from './store.ts';
import { restoreEnding, restoreStored } from './stored-lawn.ts';

export interface Replay {
  readonly level: DealtLevel;
  /** One for each turn. */
  readonly moves: readonly Move[];
  /** What a watcher plays who wants to try it. */
  readonly choice: LevelChoice;
  readonly purpose: Purpose;
  /** Whose it is, if it came in a code that says so. */
  readonly credit?: Credit | undefined;
}

export function replayOf(game: GameView): Replay {
  const { history, purpose } = game;
  return { level: history.level, moves: history.movesPlayed(), choice: choiceOf(game), purpose };
}

export function replayOfEnding(ending: StoredEnding): Result<Replay, SaveProblem> {
  const game = restoreEnding(ending);
  return game.ok ? ok(replayOf({ ...game.value, purpose: ending.purpose })) : game;
}

/** By an ending's id, or by a stored game's: that is shown as it stands if it is over, and else as it was best finished. */
export async function findReplay(store: Store, id: string): Promise<Result<Replay, SaveProblem> | null> {
  const ending = await store.getEnding(id);
  if (ending) return ending.kind === 'lawn' ? replayOfEnding(ending) : null;
  const stored = await store.getGame(id);
  if (stored?.kind !== 'lawn') return null;
  const past = stored.finished ? [] : await pastGames(store, stored.owner);
  const best = past.find(({ attempt, isBest }) => isBest && attempt === stored.attempt);
  if (best) return findReplay(store, best.id);
  const game = restoreStored(stored);
  return game.ok ? ok(replayOf({ ...game.value, purpose: stored.purpose })) : game;
}

/** A replay that can be wound to any turn. It starts before the first. */
export class Reel {
  readonly moves: readonly Move[];
  readonly #history: History;

  constructor({ level, moves }: Replay) {
    this.moves = moves;
    this.#history = new History(level);
    for (const move of moves) this.#history.act(move);
    this.#history.seek(0);
  }

  get state(): State {
    return this.#history.state;
  }

  /** How many turns have been shown. */
  get position(): number {
    return this.#history.position;
  }

  /** Gives what happened if that is the very next turn, and nothing if there is no such turn. */
  goTo(turn: number): readonly LawnEvent[] | undefined {
    if (turn < 0 || turn > this.moves.length) return undefined;
    const events = turn === this.position + 1 ? this.#history.redo() : this.#history.seek(turn);
    return events.ok ? events.value : undefined;
  }
}
