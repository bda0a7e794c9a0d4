import * as v from 'valibot';
import { hashOf } from '../core/hash.ts';
import { freshSeed } from '../core/random.ts';
import { fail, ok, type Result } from '../core/result.ts';
import { type Player, readJson } from '../core/schemas.ts';
import type { LawnEvent } from '../lawn/events.ts';
import { type Finish, planFinish, planWait, type Wait } from '../lawn/forecast.ts';
import type { LawnGame, Tool } from '../lawn/game.ts';
import { type Action, formatAction, History, type HistoryProblem } from '../lawn/history.ts';
import { dealLevel } from '../lawn/level/deal.ts';
import type { DealtLevel } from '../lawn/level/level.ts';
import { type Move, sharedLength } from '../lawn/moves.ts';
import { restoreGame, type SaveProblem, setupOf } from '../lawn/save.ts';
import type { Review } from '../lawn/solver/review.ts';
import { mowersUsed, type State } from '../lawn/state.ts';
import { Journal, type Journaled, newId } from './journal.ts';
import type { LevelChoice } from './levels.ts';
import { isSamePlayer, playerKey } from './players.ts';
import type { LawnResult, StoredGame } from './records.ts';
import { type Keeping, orElse, type Store } from './store.ts';

export type LawnProblem = HistoryProblem | { readonly code: 'cannot-finish' };
export type Moved<Extra = unknown> = Result<{ readonly events: readonly LawnEvent[] } & Extra, LawnProblem>;

/** A search by the solver. The terminal runs it on the spot, and the page in a worker. */
type Search<T> = (level: DealtLevel, played: Move[]) => T | undefined | Promise<T | undefined>;

/** How far ahead the offer to finish looks, since it is worked out after every move. */
const FINISH_OFFER_TURNS = 1_000;

/** A lawn game being played. Every change shows at once and is kept in the background: await `kept` to be sure. */
export class LawnSession {
  #game: LawnGame;
  readonly #journal: Journal;
  /** A winning game from turn 1, which hints come from for as long as the player stays on it. */
  #plan: readonly Move[] = [];

  private constructor(keeping: Keeping, game: LawnGame, revision?: string) {
    this.#game = game;
    this.#journal = new Journal(keeping, this.#journaled(), game.id, revision);
  }

  static start(keeping: Keeping, player: Player, { level, source, seed = freshSeed() }: LevelChoice): LawnSession {
    const history = new History(dealLevel(level, seed));
    return new LawnSession(keeping, { id: newId(), player, seed, source, hinted: false, selected: null, history });
  }

  static resume(keeping: Keeping, stored: StoredGame): Result<LawnSession, SaveProblem> {
    const { id, player, moves, title, revision } = stored;
    const [setup, head] = [stored.setup, stored.head].map((json) => readJson(v.looseObject({}), json));
    const game = restoreGame({ ...setup, ...head, id, player, moves }, title);
    return game.ok ? ok(new LawnSession(keeping, game.value, revision)) : game;
  }

  /** Goes on from a save. If the same game was left unfinished further on, that stays too, as a copy. */
  static async load(keeping: Keeping, saved: LawnGame, player: Player): Promise<LawnSession> {
    const game = { ...saved, player };
    return new LawnSession(keeping, await orElse(keeping, game, (store) => reconcile(store, game)));
  }

  get game(): LawnGame {
    return { ...this.#game, id: this.#journal.id };
  }

  get state(): State {
    return this.#game.history.state;
  }

  /** How the game stands, as it is recorded once it is over. */
  get result(): LawnResult {
    const { id, player, source, hinted } = this.game;
    const { status, turn } = this.state;
    const used = mowersUsed(this.state);
    return { kind: 'lawn', id, player, source, hinted, won: status === 'won', turns: turn, mowersUsed: used };
  }

  /** The rest of the game, if skipping alone wins it. */
  get finishOffer(): Finish | undefined {
    return planFinish(this.state, FINISH_OFFER_TURNS);
  }

  kept(): Promise<void> {
    return this.#journal.kept();
  }

  play(action: Action): Moved {
    const { history } = this.#game;
    const unchanged = history.position;
    return this.#keep(history.act(action), unchanged);
  }

  /** Skips until something needs the player. */
  wait(): Moved<Wait> {
    const wait = planWait(this.state);
    const moved = this.play({ kind: 'wait', turns: wait.turns });
    return moved.ok ? ok({ ...moved.value, ...wait }) : moved;
  }

  /** Skips to the end, if that wins. */
  finish(): Moved {
    const finish = planFinish(this.state);
    if (finish) return this.play({ kind: 'wait', turns: finish.turns });
    return fail(this.state.status === 'playing' ? { code: 'cannot-finish' } : { code: 'game-over' });
  }

  undo(): Moved {
    return this.#keep(this.#game.history.undo());
  }

  redo(): Moved {
    return this.#keep(this.#game.history.redo());
  }

  /** Undoes everything. It can all be redone. */
  restart(): Moved {
    return this.#keep(this.#game.history.seek(0));
  }

  select(selected: Tool): void {
    this.#update({ selected });
  }

  /** The rest of a winning line from here, whose first move is the hint; none if no win is found. */
  async hint(search: Search<readonly Move[]>): Promise<Move[] | undefined> {
    if (!this.#restOfPlan()) {
      const played = this.#game.history.movesPlayed();
      const line = await search(this.#game.history.level, played);
      if (line) this.#plan = [...played, ...line];
    }
    // Asked again, since the player may have moved during the search.
    const rest = this.#restOfPlan();
    if (rest) this.#update({ hinted: true });
    return rest;
  }

  /** Looks back for the last turn from which the game could be won. That counts as a hint. */
  async review(search: Search<Review>): Promise<Review | undefined> {
    const played = this.#game.history.movesPlayed();
    const review = await search(this.#game.history.level, played);
    if (!review) return undefined;
    this.#plan = [...played.slice(0, review.turn), ...review.line];
    this.#update({ hinted: true });
    return review;
  }

  retryFrom({ turn }: Review): Moved {
    this.#game.history.rewindToTurn(turn);
    return this.#keep(ok([]), 0);
  }

  #restOfPlan(): Move[] | undefined {
    const played = this.#game.history.movesPlayed();
    const isOnPlan = sharedLength(played, this.#plan) === played.length;
    return isOnPlan && this.#plan.length > played.length ? this.#plan.slice(played.length) : undefined;
  }

  #update(change: Partial<Pick<LawnGame, 'selected' | 'hinted'>>): void {
    this.#game = { ...this.#game, ...change };
    this.#journal.note(this.#game.history.actions.length);
  }

  #keep(moved: Result<LawnEvent[], HistoryProblem>, unchanged = this.#game.history.actions.length): Moved {
    if (!moved.ok) return moved;
    const { result } = this;
    if (this.state.status === 'playing') this.#journal.note(unchanged);
    else this.#journal.note(unchanged, (store, id) => store.recordResult({ ...result, id }));
    return ok({ events: moved.value });
  }

  #journaled(): Journaled {
    const { history, player } = this.#game;
    return {
      fixed: () => ({ kind: 'lawn', player, title: history.level.name, setup: JSON.stringify(setupOf(this.#game)) }),
      progress: () => ({
        head: JSON.stringify({ position: history.position, hinted: this.#game.hinted, selected: this.#game.selected }),
        played: history.state.turn,
        finished: history.state.status !== 'playing',
      }),
      movesFrom: (index) => history.actions.slice(index).map(formatAction),
    };
  }
}

/** A saved game as it is to go on, given what the store already holds under its id. */
async function reconcile(store: Store, game: LawnGame): Promise<LawnGame> {
  const stored = await store.getGame(game.id);
  if (!stored) return game;
  // Another player's stays theirs. The id is derived, so that loading the save again is still the same game.
  if (!isSamePlayer(stored.player, game.player)) return reconcile(store, { ...game, id: idFor(game.id, game.player) });

  const moves = game.history.actions.map(formatAction);
  const isAhead = !stored.finished && stored.moves.some((move, index) => move !== moves[index]);
  if (isAhead) await store.putGame({ ...stored, id: newId() });
  // Loading an earlier save is no way to take a hint back.
  return readJson(v.object({ hinted: v.literal(true) }), stored.head) ? { ...game, hinted: true } : game;
}

function idFor(original: string, player: Player): string {
  return hashOf(`${original} ${playerKey(player)}`);
}
