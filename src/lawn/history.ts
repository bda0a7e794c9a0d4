import { fail, ok, type Result } from '../core/result.ts';
import type { EventLog, LawnEvent } from './events.ts';
import { type DealtLevel, MOST_TURNS } from './level/level.ts';
import { formatMove, type Move, parseMove, SKIP } from './moves.ts';
import { type Refusal, refusalOf } from './play.ts';
import { copyState, type State, startOf } from './state.ts';
import { step } from './turn.ts';

/** What one undo takes back: a move, or a run of skips. */
export type Action = Move | { readonly kind: 'wait'; readonly turns: number };

export type ActionProblem = Refusal | { readonly code: 'too-long'; readonly most: number };
export type HistoryProblem = ActionProblem | { readonly code: 'nothing-to-undo' | 'nothing-to-redo' };

export function formatAction(action: Action): string {
  return action.kind === 'wait' ? `wait ${action.turns}` : formatMove(action);
}

/** Reads what `formatAction` wrote, and nothing looser. */
function parseAction(text: string): Action | undefined {
  if (/^wait [1-9]\d*$/.test(text)) return { kind: 'wait', turns: Number(text.slice('wait '.length)) };
  const move = parseMove(text);
  return move.ok && formatMove(move.value) === text ? move.value : undefined;
}

const ACTIONS_BETWEEN_CHECKPOINTS = 64;

/** A history that can be read, and not played. */
export type HistoryView = Pick<History, 'level' | 'state' | 'actions' | 'position' | 'movesPlayed'>;

/** A game as its level and its actions, with undo and redo. States that it hands out are never changed afterwards. */
export class History {
  readonly level: DealtLevel;
  readonly #actions: Action[] = [];
  /** The state before action 0, 64, 128…, so that undo replays only a few actions however long the game is. */
  readonly #checkpoints: State[];
  #position = 0;
  #state: State;

  constructor(level: DealtLevel) {
    this.level = level;
    this.#state = startOf(level);
    this.#checkpoints = [this.#state];
  }

  /** Rebuilds a history by playing it. Fails with the index of the first action that can't be played. */
  static replay(
    level: DealtLevel,
    actions: readonly string[],
  ): Result<History, { readonly code: 'bad-move'; readonly index: number }> {
    const history = new History(level);
    const state = copyState(history.#state);
    for (const [index, text] of actions.entries()) {
      const action = parseAction(text);
      if (!action || perform(state, action)) return fail({ code: 'bad-move', index });
      history.#append(action, () => copyState(state));
    }
    history.#state = state;
    return ok(history);
  }

  get state(): State {
    return this.#state;
  }

  /** Those that can be redone too. */
  get actions(): readonly Action[] {
    return this.#actions;
  }

  /** How many of the actions have been played. */
  get position(): number {
    return this.#position;
  }

  get canUndo(): boolean {
    return this.#position > 0;
  }

  get canRedo(): boolean {
    return this.#position < this.#actions.length;
  }

  /** The moves that led to the current state, one for each turn. */
  movesPlayed(): Move[] {
    return this.#actions
      .slice(0, this.#position)
      .flatMap((action) => (action.kind === 'wait' ? Array<Move>(action.turns).fill(SKIP) : action));
  }

  /** Plays an action, dropping whatever could have been redone. */
  act(action: Action): Result<LawnEvent[], ActionProblem> {
    const events = this.#advance(action);
    if (!events.ok) return events;
    this.#actions.length = this.#position;
    this.#checkpoints.length = Math.floor(this.#position / ACTIONS_BETWEEN_CHECKPOINTS) + 1;
    this.#append(action, () => this.#state);
    return events;
  }

  undo(): Result<LawnEvent[], HistoryProblem> {
    return this.canUndo ? this.seek(this.#position - 1) : fail({ code: 'nothing-to-undo' });
  }

  redo(): Result<LawnEvent[], HistoryProblem> {
    const action = this.#actions[this.#position];
    if (!action) return fail({ code: 'nothing-to-redo' });
    const events = this.#advance(action);
    if (events.ok) this.#position++;
    return events;
  }

  /** Undoes or redoes until `position` actions have been played. */
  seek(position: number): Result<LawnEvent[], never> {
    const nearest = Math.floor(position / ACTIONS_BETWEEN_CHECKPOINTS);
    const checkpoint = this.#checkpoints[nearest];
    if (!checkpoint || position > this.#actions.length) throw new RangeError(`There is no position ${position}.`);
    const state = copyState(checkpoint);
    for (const action of this.#actions.slice(nearest * ACTIONS_BETWEEN_CHECKPOINTS, position)) perform(state, action);
    this.#state = state;
    this.#position = position;
    return ok([]);
  }

  /** Undoes until `turn` turns have been played. A wait that runs across that turn is split in two. */
  rewindToTurn(turn: number): void {
    const actions: Action[] = [];
    let turns = 0;
    let position = 0;
    for (const action of this.#actions) {
      const length = action.kind === 'wait' ? action.turns : 1;
      const before = turn - turns;
      if (before > 0 && before < length) {
        actions.push({ kind: 'wait', turns: before }, { kind: 'wait', turns: length - before });
      } else actions.push(action);
      if (before > 0) position++;
      turns += length;
    }
    this.seek(0);
    for (const action of actions) this.act(action);
    this.seek(position);
  }

  #advance(action: Action): Result<LawnEvent[], ActionProblem> {
    const state = copyState(this.#state);
    const events: LawnEvent[] = [];
    const problem = perform(state, action, events);
    if (problem) return fail(problem);
    this.#state = state;
    return ok(events);
  }

  #append(action: Action, stateAfter: () => State): void {
    this.#position = this.#actions.push(action);
    if (this.#position % ACTIONS_BETWEEN_CHECKPOINTS === 0) this.#checkpoints.push(stateAfter());
  }
}

/** Plays an action in place. After a problem the state is of no further use. */
function perform(state: State, action: Action, log?: EventLog): ActionProblem | undefined {
  const [move, turns] = action.kind === 'wait' ? [SKIP, action.turns] : [action, 1];
  for (let turn = 0; turn < turns; turn++) {
    const refusal = refusalOf(state, move);
    if (refusal) return refusal;
    if (state.turn >= MOST_TURNS) return { code: 'too-long', most: MOST_TURNS };
    step(state, move, log);
  }
  return undefined;
}
