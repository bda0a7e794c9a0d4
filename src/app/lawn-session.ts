import { freshSeed } from '../core/ids.ts';
import { fail, ok, type Result } from '../core/result.ts';
import type { Player, Purpose } from '../core/schemas.ts';
import type { LawnEvent } from '../lawn/events.ts';
import { type Finish, planFinish, planWait, type Threat, threats, type Wait } from '../lawn/forecast.ts';
import type { GameView, LawnGame, LevelSource, Tool } from '../lawn/game.ts';
import { type Action, formatAction, History, type HistoryProblem } from '../lawn/history.ts';
import { dealLevel } from '../lawn/level/deal.ts';
import type { DealtLevel } from '../lawn/level/level.ts';
import { type Move, sharedLength } from '../lawn/moves.ts';
import type { PlantType } from '../lawn/plants.ts';
import { affordablePlants, type Refusal, refusalOf } from '../lawn/play.ts';
import { type SaveProblem, setupOf } from '../lawn/save.ts';
import { type Batch, nextBatch } from '../lawn/schedule.ts';
import type { Review } from '../lawn/solver/review.ts';
import type { State } from '../lawn/state.ts';
import { type View, view } from '../lawn/view.ts';
import { endingId, lawnFinale, lawnVerdict } from './endings.ts';
import { Journal, type Journaled, newAttempt, type Place, placeOf } from './journal.ts';
import { choiceOf, type LevelChoice } from './levels.ts';
import { type LoadOptions, placeSave } from './loading.ts';
import { isSamePlayer, playerNameOf } from './players.ts';
import type { LawnVerdict, StoredGame } from './records.ts';
import type { Keeping } from './store.ts';
import { planOf, restoreStored, writeHead } from './stored-lawn.ts';

export type LawnProblem = HistoryProblem | { readonly code: 'cannot-finish' };
export type Moved<Extra = unknown> = Result<{ readonly events: readonly LawnEvent[] } & Extra, LawnProblem>;

/** A search by the solver. The terminal runs it on the spot, and the page in a worker. */
type Search<T> = (level: DealtLevel, played: Move[]) => T | undefined | Promise<T | undefined>;

/** How far ahead the offer to finish looks, since it is worked out after every move. */
const FINISH_OFFER_TURNS = 1_000;

/** What a game is apart from whose it is, which its journal knows. */
type Play = Omit<LawnGame, 'id' | 'player' | 'purpose'>;

/** A lawn game being played. Every change shows at once and is kept in the background: await `kept` to be sure. */
export class LawnSession {
  readonly #keeping: Keeping;
  readonly #journal: Journal;
  #game: Play;
  /** A winning game from turn 1, which hints come from for as long as the player stays on it. */
  #plan: readonly Move[];

  private constructor(keeping: Keeping, game: Play, place: Place, plan: readonly Move[] = []) {
    this.#keeping = keeping;
    this.#game = game;
    this.#plan = plan;
    this.#journal = new Journal(keeping, this.#journaled(), place);
  }

  static start(keeping: Keeping, player: Player, choice: LevelChoice, purpose: Purpose = 'record'): LawnSession {
    const { level, source, seed = freshSeed() } = choice;
    const game = { seed, source, hinted: false, selected: null, history: new History(dealLevel(level, seed)) };
    return new LawnSession(keeping, game, newAttempt(player, purpose));
  }

  static resume(keeping: Keeping, stored: StoredGame): Result<LawnSession, SaveProblem> {
    const game = restoreStored(stored);
    return game.ok ? ok(new LawnSession(keeping, game.value, placeOf(stored), planOf(stored))) : game;
  }

  /** Goes on from a save, in the attempt that it was made in. If that was left unfinished further on, it stays too. */
  static async load(
    keeping: Keeping,
    saved: LawnGame,
    player: Player,
    options: LoadOptions = {},
  ): Promise<LawnSession> {
    const { place, hinted, plan } = await placeSave(keeping, saved, player, options);
    return new LawnSession(keeping, { ...saved, hinted }, place, plan);
  }

  /** The stored game's. It changes when this becomes a copy. */
  get id(): string {
    return this.#journal.id;
  }

  /** What its result is recorded under. */
  get attemptId(): string {
    return this.#journal.attempt.id;
  }

  get player(): Player {
    return this.#journal.attempt.player;
  }

  get purpose(): Purpose {
    return this.#journal.attempt.purpose;
  }

  get isOwnerRemoved(): boolean {
    return this.#journal.isOwnerRemoved;
  }

  get level(): DealtLevel {
    return this.#game.history.level;
  }

  get source(): LevelSource {
    return this.#game.source;
  }

  get seed(): string {
    return this.#game.seed;
  }

  /** What starts the level afresh, with the same zombies in the same lanes. */
  get choice(): LevelChoice & { readonly seed: string } {
    return choiceOf(this.game);
  }

  get state(): State {
    return this.#game.history.state;
  }

  get hinted(): boolean {
    return this.#game.hinted;
  }

  get selected(): Tool {
    return this.#game.selected;
  }

  /** How many undos there are to the start. */
  get position(): number {
    return this.#game.history.position;
  }

  get canUndo(): boolean {
    return this.#game.history.canUndo;
  }

  get canRedo(): boolean {
    return this.#game.history.canRedo;
  }

  /** The moves that led here, one for each turn. */
  movesPlayed(): Move[] {
    return this.#game.history.movesPlayed();
  }

  /** For saving and sharing. */
  get game(): GameView {
    const { id, player, purpose } = this.#journal.attempt;
    return { ...this.#game, id, player: playerNameOf(player), purpose };
  }

  /** How the game stands, as it is recorded once it is over. */
  get verdict(): LawnVerdict {
    return lawnVerdict(this.game);
  }

  /** What the history keeps the game under, if it is over. */
  get endingId(): string {
    return endingId(this.#journal.attempt.id, lawnFinale(this.game).steps);
  }

  get view(): View {
    return view(this.state);
  }

  /** The lanes that are about to fall. */
  get threats(): Threat[] {
    return threats(this.state);
  }

  get nextBatch(): Batch | undefined {
    return nextBatch(this.state);
  }

  get affordablePlants(): PlantType[] {
    return affordablePlants(this.state);
  }

  /** Why a move can't be made now, if it can't. */
  refusalOf(move: Move): Refusal | undefined {
    return refusalOf(this.state, move);
  }

  /** The rest of the game, if skipping alone wins it. */
  get finishOffer(): Finish | undefined {
    return planFinish(this.state, FINISH_OFFER_TURNS);
  }

  kept(): Promise<void> {
    return this.#journal.kept();
  }

  /** Learns whether the player has been renamed or removed, in this window or another. */
  followOwner(): Promise<void> {
    return this.#journal.followOwner();
  }

  /** A new attempt at the same zombies, with no hint on its record. A play-test stays one. */
  again(player: Player = this.player): LawnSession {
    return LawnSession.start(this.#keeping, player, this.choice, this.purpose === 'play-test' ? 'play-test' : 'record');
  }

  /**
   * What a newcomer at this game goes on with. A guest who gives a name takes the game along, unless it has been
   * finished. Any other stays its owner's, and the newcomer starts its level afresh.
   */
  async passTo(newcomer: Player): Promise<LawnSession> {
    if (isSamePlayer(this.player, newcomer)) return this;
    const isHanded = newcomer !== null && this.state.status === 'playing' && (await this.#journal.handTo(newcomer));
    return isHanded ? this : this.again(newcomer);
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
      const played = this.movesPlayed();
      const line = await search(this.level, played);
      if (line) this.#plan = [...played, ...line];
    }
    // Asked again, since the player may have moved during the search.
    const rest = this.#restOfPlan();
    if (rest) this.#update({ hinted: true });
    return rest;
  }

  /** Looks back for the last turn from which the game could be won. That counts as a hint. */
  async review(search: Search<Review>): Promise<Review | undefined> {
    const played = this.movesPlayed();
    const review = await search(this.level, played);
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
    const played = this.movesPlayed();
    const isOnPlan = sharedLength(played, this.#plan) === played.length;
    return isOnPlan && this.#plan.length > played.length ? this.#plan.slice(played.length) : undefined;
  }

  #update(change: Partial<Pick<Play, 'selected' | 'hinted'>>): void {
    this.#game = { ...this.#game, ...change };
    this.#journal.note(this.#game.history.actions.length);
  }

  #keep(moved: Result<LawnEvent[], HistoryProblem>, unchanged = this.#game.history.actions.length): Moved {
    if (!moved.ok) return moved;
    if (this.state.status === 'playing') this.#journal.note(unchanged);
    else this.#journal.note(unchanged, this.#journal.ending(lawnFinale(this.game)));
    return ok({ events: moved.value });
  }

  #journaled(): Journaled {
    const { history } = this.#game;
    return {
      fixed: () => ({ kind: 'lawn', title: history.level.name, setup: JSON.stringify(setupOf(this.game)) }),
      progress: () => ({
        head: writeHead(this.#game, this.#plan),
        played: history.state.turn,
        finished: history.state.status !== 'playing',
      }),
      movesFrom: (index) => history.actions.slice(index).map(formatAction),
    };
  }
}
