import { newId } from '../../core/ids.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import type { Player } from '../../core/schemas.ts';
import type { LawnEvent, ZombieRef } from '../../lawn/events.ts';
import type { DealtLevel } from '../../lawn/level/level.ts';
import { formatMove, type Move, SKIP } from '../../lawn/moves.ts';
import type { PlantType } from '../../lawn/plants.ts';
import { affordablePlants, play, type Refusal, refusalOf } from '../../lawn/play.ts';
import { positionAfter } from '../../lawn/solver/line.ts';
import { isOver, type State, startOf } from '../../lawn/state.ts';
import { restOfWin } from '../../lawn/tactics/idea.ts';
import { dealtLevelOf } from '../../lawn/tactics/notation.ts';
import { step } from '../../lawn/turn.ts';
import { isOutOfMoves } from '../move-limit.ts';
import type { GameResult, StoredTry } from '../records.ts';
import { type Keeping, orElse } from '../store.ts';
import { Days, dateIn, localDate } from './days.ts';
import { type Lesson, lessonFor, piecesIn, type Stranger, strangersIn } from './lessons.ts';
import type { Puzzle } from './puzzles.ts';
import { type Rating, ratingOf } from './rating.ts';

export type Played = Result<{ readonly events: readonly LawnEvent[] }, Refusal | { readonly code: 'nothing-to-undo' }>;

export interface Hint {
  readonly move: Move;
  /** A first hint tells only the plant and its lane. Asked again, it tells the column. */
  readonly isExact: boolean;
  /** How many moves were taken back, since no win followed them. */
  readonly undone: number;
}

interface Past {
  readonly tries: readonly StoredTry[];
  readonly results: readonly GameResult[];
}

/** One visit to a tactic. Its tries are kept in the background: await `kept` to be sure. */
export class TacticSession {
  readonly puzzle: Puzzle;
  readonly player: Player;
  readonly level: DealtLevel;
  readonly start: State;
  readonly lesson: Lesson | undefined;
  readonly strangers: readonly Stranger[];
  /** Whether this visit's first try counts for the rating. */
  readonly isRated: boolean;
  readonly #keeping: Keeping;
  readonly #earlier: readonly StoredTry[];
  readonly #own: StoredTry[] = [];
  /** A puzzle that is begun before midnight belongs to that day. */
  readonly #day: string;
  #writing: Promise<unknown> = Promise.resolve();
  #moves: readonly Move[] = [];
  #state: State;
  #lastHint: string | undefined;

  private constructor(keeping: Keeping, player: Player, puzzle: Puzzle, { tries, results }: Past, day: string) {
    this.#keeping = keeping;
    this.player = player;
    this.puzzle = puzzle;
    this.#earlier = tries;
    this.#day = day;
    this.level = dealtLevelOf(puzzle.tactic, puzzle.name);
    this.start = startOf(this.level);
    this.#state = this.start;
    this.isRated = !tries.some((tried) => tried.puzzle === puzzle.name);
    const lesson = this.isRated && !this.date ? lessonFor(tries) : undefined;
    this.lesson = lesson?.moves === this.level.moves ? lesson : undefined;
    this.strangers = strangersIn(this.level, tries, results);
  }

  static async open(keeping: Keeping, player: Player, puzzle: Puzzle, day = localDate()): Promise<TacticSession> {
    const past = await orElse<Past>(keeping, { tries: [], results: [] }, async (store) => ({
      tries: await store.listTries(player),
      results: await store.listResults(player),
    }));
    return new TacticSession(keeping, player, puzzle, past, day);
  }

  /** A daily puzzle's. */
  get date(): string | undefined {
    return dateIn(this.puzzle.name);
  }

  get state(): State {
    return this.#state;
  }

  /** Those of the attempt that is on the lawn. */
  get moves(): readonly Move[] {
    return this.#moves;
  }

  /** All of the player's, at any tactic. */
  get tries(): StoredTry[] {
    return [...this.#earlier, ...this.#own];
  }

  /** This visit's tries; or, at a daily puzzle, those of every visit. */
  get record(): readonly StoredTry[] {
    return this.date ? this.tries.filter(({ puzzle }) => puzzle === this.puzzle.name) : this.#own;
  }

  /** Once it has one, the tactic can still be played, but nothing more is recorded. */
  get outcome(): 'solved' | 'gave-up' | undefined {
    return this.record.map(({ outcome }) => outcome).find((outcome) => outcome === 'solved' || outcome === 'gave-up');
  }

  get hinted(): boolean {
    return this.record.some(({ outcome }) => outcome === 'hinted');
  }

  get attempts(): number {
    return this.record.filter(({ line }) => line.length > 0).length;
  }

  /** The player's rating, and what this visit has done to it. */
  get rating(): Rating & { readonly change: number } {
    const now = ratingOf(this.tries);
    return { ...now, change: now.rating - ratingOf(this.#earlier).rating };
  }

  get days(): Days {
    return new Days(this.tries, this.#day);
  }

  /** The zombie that got through, on the tile where it stood at the start. */
  get intruder(): ZombieRef | undefined {
    const zombie = this.#state.lanes.flatMap(({ zombies }) => zombies).find(({ x }) => x < 0);
    const standing = zombie && this.level.standing?.[zombie.id];
    return standing && { id: zombie.id, type: standing.type, x: standing.x, y: standing.y };
  }

  /** The attempt on the lawn with the skips that followed it: a move for each turn. */
  get turns(): Move[] {
    return Array.from({ length: this.#state.turn }, (_, turn) => this.#moves[turn] ?? SKIP);
  }

  /** The last move's turn could show whether it wins, so it isn't previewed while anything is at stake. */
  get canPreview(): boolean {
    return this.outcome !== undefined || this.#moves.length + 1 !== this.level.moves;
  }

  get affordablePlants(): PlantType[] {
    return affordablePlants(this.state);
  }

  /** Why a move can't be made now, if it can't. */
  refusalOf(move: Move): Refusal | undefined {
    return refusalOf(this.state, move);
  }

  kept(): Promise<void> {
    return this.#writing.then(() => {});
  }

  /** The last move makes it an attempt, and the game plays out. */
  play(move: Move): Played {
    const played = this.#advance(move);
    if (played.ok && isOver(this.#state)) this.#note(this.#state.status === 'won' ? 'solved' : 'failed', this.#moves);
    return played;
  }

  undo(): Played {
    return this.#moves.length === 0 ? fail({ code: 'nothing-to-undo' }) : this.#goBackTo(this.#moves.length - 1);
  }

  restart(): Played {
    return this.#goBackTo(0);
  }

  /** The next move of a win, from the last position that had one. */
  hint(): Hint {
    const made = this.#moves.length;
    let move = this.#nextWinningMove();
    for (; !move; move = this.#nextWinningMove()) this.#goBackTo(this.#moves.length - 1);
    if (!this.hinted) this.#note('hinted');
    const asked = [...this.#moves, move].map(formatMove).join();
    const isExact = move.kind === 'skip' || asked === this.#lastHint;
    this.#lastHint = asked;
    return { move, isExact, undone: made - this.#moves.length };
  }

  /** Plays a winning line from the start. */
  giveUp(): readonly LawnEvent[] {
    this.#note('gave-up');
    this.restart();
    return this.puzzle.tactic.line.flatMap((move) => {
      const played = this.#advance(move);
      return played.ok ? played.value.events : [];
    });
  }

  #nextWinningMove(): Move | undefined {
    return restOfWin(this.start, this.puzzle.tactic.line, this.#moves)?.[0];
  }

  #advance(move: Move): Played {
    const played = play(this.#state, move);
    if (!played.ok) return played;
    const { state } = played.value;
    const events = [...played.value.events];
    while (isOutOfMoves(state)) step(state, SKIP, events);
    this.#moves = [...this.#moves, move];
    this.#state = state;
    return ok({ events });
  }

  #goBackTo(count: number): Played {
    this.#moves = this.#moves.slice(0, count);
    this.#state = positionAfter(this.start, this.#moves);
    return ok({ events: [] });
  }

  #note(outcome: StoredTry['outcome'], line: readonly Move[] = []): void {
    if (this.outcome) return;
    const { name, tactic } = this.puzzle;
    const tried: StoredTry = {
      id: newId(),
      puzzle: name,
      rating: tactic.rating,
      themes: [...tactic.themes],
      pieces: piecesIn(this.level),
      isFirst: this.#own.length === 0,
      outcome,
      line: line.map(formatMove),
      day: this.#day,
    };
    this.#own.push(tried);
    this.#writing = this.#writing.then(() =>
      orElse(this.#keeping, undefined, (store) => store.recordTry({ ...tried, player: this.player })),
    );
  }
}
