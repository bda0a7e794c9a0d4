import { newId } from '../core/ids.ts';
import { ok, type Result } from '../core/result.ts';
import type { Player } from '../core/schemas.ts';
import { queue } from '../core/waiting.ts';
import type { Gesture, Outcome } from '../rps/gestures.ts';
import { type Reading, readHabits } from '../rps/habits.ts';
import { Match, type MatchProblem, type MatchProgress, type PlayedRound, type ReadonlyMatch } from '../rps/match.ts';
import { createOpponent } from '../rps/opponents/built-in.ts';
import type { PastMatches } from '../rps/opponents/opponent.ts';
import { Journal, type Journaled, newAttempt, type Place, placeOf } from './journal.ts';
import { recall } from './match-memory.ts';
import { isSamePlayer } from './players.ts';
import type { StoredGame } from './records.ts';
import { type Keeping, orElse, type Store, type StoreProblem } from './store.ts';
import { type MatchSetup, movesOf, readMatch } from './stored-match.ts';

export interface MatchOptions {
  /** For a script, which can't be asked to throw again: when it is overtaken it goes on in a copy of the match. */
  readonly copies?: boolean;
}

/**
 * A match being played. A round shows at once and is kept in the background. All windows play one match: a throw at a
 * seal that another window has opened is taken back, and this one catches up. Await `kept` to be sure of either.
 */
export class MatchSession {
  readonly setup: MatchSetup;
  readonly #keeping: Keeping;
  readonly #options: MatchOptions;
  #match: Match;
  #journal: Journal;
  /** Played here, and not yet accepted by the store. */
  readonly #unconfirmed = new Set<PlayedRound>();
  readonly #takenBack = new WeakSet<PlayedRound>();
  readonly #queue = queue();

  private constructor(keeping: Keeping, options: MatchOptions, setup: MatchSetup, match: Match, place: Place) {
    this.setup = setup;
    this.#keeping = keeping;
    this.#options = options;
    this.#match = match;
    this.#journal = this.#journalAt(place);
  }

  static async start(
    keeping: Keeping,
    player: Player,
    setup: MatchSetup,
    options: MatchOptions = {},
  ): Promise<MatchSession> {
    const place = newAttempt(player);
    return new MatchSession(keeping, options, setup, matchOf(setup, await pastFor(keeping, place, setup)), place);
  }

  static async resume(
    keeping: Keeping,
    stored: StoredGame,
    options: MatchOptions = {},
  ): Promise<Result<MatchSession, StoreProblem>> {
    const progress = readMatch(stored);
    if (!progress.ok) return progress;
    const { setup } = progress.value;
    const place = placeOf(stored);
    const match = matchOf(setup, await pastFor(keeping, place, setup), progress.value);
    return ok(new MatchSession(keeping, options, setup, match, place));
  }

  get id(): string {
    return this.#journal.id;
  }

  get attemptId(): string {
    return this.#journal.attempt.id;
  }

  get player(): Player {
    return this.#journal.attempt.player;
  }

  /** Nothing more of this match can be kept. */
  get isPlayerRemoved(): boolean {
    return this.#journal.isOwnerRemoved;
  }

  /** Rounds are played through the session, so that they are kept. It is another object after a catching up. */
  get match(): ReadonlyMatch {
    return this.#match;
  }

  play(gesture: Gesture): Result<PlayedRound, MatchProblem> {
    const index = this.#match.tally.rounds;
    const round = this.#match.play(gesture);
    if (!round.ok) return round;

    this.#unconfirmed.add(round.value);
    this.#journal.note(index, async (store, place) => {
      this.#unconfirmed.delete(round.value);
      await this.#record(store, place, index, round.value);
    });
    const { status } = this.#match;
    if (status !== 'playing') {
      const { mode, opponent } = this.setup;
      const moves = movesOf(this.#match);
      const verdict = { kind: 'rps', mode, opponent, won: status === 'won' } as const;
      this.#journal.note(index, this.#journal.ending({ moves, steps: moves, verdict }));
    }
    return round;
  }

  /** Whether another window turned out to have played that round first. */
  hasTakenBack(round: PlayedRound): boolean {
    return this.#takenBack.has(round);
  }

  kept(): Promise<void> {
    return this.#inTurn(async () => {});
  }

  /** Learns what other windows have done to the match and its player. */
  catchUp(): Promise<void> {
    return this.#inTurn(async () => {
      await this.#rejoin();
      await this.#journal.followOwner();
    });
  }

  /** The same again, for the same player or another. */
  again(player = this.player, setup = this.setup): Promise<MatchSession> {
    return MatchSession.start(this.#keeping, player, setup, this.#options);
  }

  /** Whether the match is now this player's. The guest's goes on under a name, and its rounds count for that name. */
  handTo(newcomer: Player): Promise<boolean> {
    return this.#inTurn(async () => {
      if (this.player === null && newcomer !== null) await this.#rejoin();
      if (isSamePlayer(this.player, newcomer)) return true;
      if (newcomer === null || this.#match.status !== 'playing') return false;
      const isHanded = await this.#journal.handTo(newcomer);
      if (isHanded) await this.#recordAll();
      return isHanded;
    });
  }

  /** The player's habits, in this match and in those that are remembered. A failing store is told to `keeping`. */
  async reading(keeping = this.#keeping): Promise<Reading> {
    await this.kept();
    const past = await recall(keeping, this.#journal.place, this.setup.mode);
    return readHabits([...past, this.#match.rounds], this.setup.mode);
  }

  /** Erases all the player's throws, here and in the store. The score stays, and so does the seal that has been shown. */
  forget(): Promise<void> {
    return this.#inTurn(async () => {
      await this.#keeping.store.forgetThrows(this.player);
      const { results, sealed } = this.#match;
      this.#match = matchOf(this.setup, [], { forgotten: results, rounds: [], sealed });
      await this.#rejoin();
    });
  }

  /** Works on a match that the store has all of, and leaves it so. */
  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    return this.#queue(async () => {
      await this.#settle();
      const value = await work();
      await this.#settle();
      return value;
    });
  }

  async #settle(): Promise<void> {
    do await this.#journal.kept();
    while (this.#journal.isOvertaken && (await this.#rejoin()));
  }

  /** Takes up the match as it is stored, if that is not as this window left it. */
  async #rejoin(): Promise<boolean> {
    const { place, isOvertaken } = this.#journal;
    const { rounds } = this.#match.tally;
    const stored = await orElse(this.#keeping, null, (store) => store.getGame(place.id));
    if (!stored) return false;
    const isHandedOver = place.attempt.player === null && stored.player !== null;
    if (stored.revision === place.revision && !isHandedOver) return false;
    const theirs = readMatch(stored);
    const past = await pastFor(this.#keeping, placeOf(stored), this.setup);
    // What was read is out of date if a throw has been made meanwhile, and that throw's write will tell.
    if (!theirs.ok || (!isOvertaken && this.#match.tally.rounds !== rounds)) return false;

    const [mine] = this.#unconfirmed;
    if (this.#options.copies && mine && mine.nonce !== theirs.value.sealed?.nonce) {
      const copy = { ...placeOf(stored), id: newId(), revision: null };
      this.#goOnFrom(progressBefore(this.#match, mine, theirs.value.forgotten.length), past, copy);
    } else this.#goOnFrom(theirs.value, past, placeOf(stored));
    if (isHandedOver) await this.#recordAll();
    return true;
  }

  /** A throw that the store hasn't accepted is made again if its seal is still the coming one, or else taken back. */
  #goOnFrom(progress: MatchProgress, past: PastMatches, place: Place): void {
    const unconfirmed = [...this.#unconfirmed];
    this.#unconfirmed.clear();
    this.#match = matchOf(this.setup, past, progress);
    this.#journal = this.#journalAt(place);
    for (const round of unconfirmed) {
      if (round.nonce === progress.sealed?.nonce) this.play(round.player);
      else this.#takenBack.add(round);
    }
  }

  #recordAll(): Promise<void> {
    const match = this.#match;
    const { place } = this.#journal;
    const results = match.results.slice(0, match.results.length - this.#unconfirmed.size);
    return orElse(this.#keeping, undefined, async (store) => {
      for (const [index, result] of results.entries()) {
        await this.#record(store, place, index, match.roundAt(index) ?? { result });
      }
    });
  }

  /** Adds a round to its player's lifetime. */
  async #record(store: Store, place: Place, index: number, round: PlayedRound | { result: Outcome }): Promise<void> {
    const { player } = place.attempt;
    if (player === null) return;
    const throws = 'player' in round ? { player: round.player, computer: round.computer } : null;
    await store.recordRound({ gameId: place.id, index, player, mode: this.setup.mode, result: round.result, throws });
  }

  #journalAt(place: Place): Journal {
    const { setup } = this;
    const journaled: Journaled = {
      fixed: () => ({ kind: 'rps', title: setup.opponent, setup: JSON.stringify(setup) }),
      progress: () => ({
        head: JSON.stringify({ sealed: this.#match.sealed }),
        played: this.#match.tally.rounds,
        finished: this.#match.status !== 'playing',
      }),
      movesFrom: (index) => movesOf(this.#match, index),
    };
    return new Journal(this.#keeping, journaled, place, { copies: false });
  }
}

function matchOf({ mode, bestOf, opponent, seed }: MatchSetup, past: PastMatches, progress?: MatchProgress): Match {
  return new Match({ mode, bestOf }, createOpponent(opponent, mode, { seed, past }), progress);
}

/** Where a match stood before one of its rounds, with at least so many of the earlier ones forgotten. */
function progressBefore({ results, rounds }: ReadonlyMatch, round: PlayedRound, forgotten: number): MatchProgress {
  const firstKnown = results.length - rounds.length;
  const end = rounds.lastIndexOf(round);
  const start = Math.min(Math.max(forgotten - firstKnown, 0), end);
  const sealed = { gesture: round.computer, nonce: round.nonce };
  return { forgotten: results.slice(0, firstKnown + start), rounds: rounds.slice(start, end), sealed };
}

async function pastFor(keeping: Keeping, place: Place, { opponent, mode }: MatchSetup): Promise<PastMatches> {
  return opponent === 'mindreader' ? recall(keeping, place, mode) : [];
}
