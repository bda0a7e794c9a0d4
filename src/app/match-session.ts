import * as v from 'valibot';
import { fail, ok, type Result } from '../core/result.ts';
import { type Player, readJson } from '../core/schemas.ts';
import { GESTURES, type Gesture, MODES } from '../rps/gestures.ts';
import { type Reading, readHabits } from '../rps/habits.ts';
import { isBestOf, Match, type MatchProblem, type MatchProgress, type PlayedRound } from '../rps/match.ts';
import { createOpponent, OPPONENT_NAMES } from '../rps/opponents/built-in.ts';
import type { PastMatches, Throws } from '../rps/opponents/opponent.ts';
import { Journal, type Journaled, newAttempt, placeOf } from './journal.ts';
import type { StoredGame } from './records.ts';
import { type Keeping, orElse, type StoreProblem } from './store.ts';

const SetupSchema = v.object({
  mode: v.picklist(MODES),
  bestOf: v.nullable(v.pipe(v.number(), v.check(isBestOf))),
  opponent: v.picklist(OPPONENT_NAMES),
  seed: v.optional(v.string()),
});
export type MatchSetup = v.InferOutput<typeof SetupSchema>;

const GestureSchema = v.picklist(GESTURES);
const HeadSchema = v.object({ sealed: v.nullable(v.object({ gesture: GestureSchema, nonce: v.string() })) });

/** A stored round is `PLAYER COMPUTER NONCE`. */
const RoundsSchema = v.array(
  v.pipe(
    v.string(),
    v.transform((move) => move.split(' ')),
    v.tuple([GestureSchema, GestureSchema, v.string()]),
    v.transform(([player, computer, nonce]) => ({ player, computer, nonce })),
  ),
);

const ROUNDS_REMEMBERED = 1_000;

/** A match being played. Every round shows at once and is kept in the background: await `kept` to be sure. */
export class MatchSession {
  readonly setup: MatchSetup;
  #match: Match;
  readonly #keeping: Keeping;
  readonly #journal: Journal;

  private constructor(keeping: Keeping, player: Player, setup: MatchSetup, match: Match, stored?: StoredGame) {
    this.setup = setup;
    this.#match = match;
    this.#keeping = keeping;
    this.#journal = new Journal(keeping, this.#journaled(), stored ? placeOf(stored) : newAttempt(player));
  }

  static async start(keeping: Keeping, player: Player, setup: MatchSetup): Promise<MatchSession> {
    return new MatchSession(keeping, player, setup, await openMatch(keeping, player, setup));
  }

  static async resume(keeping: Keeping, stored: StoredGame): Promise<Result<MatchSession, StoreProblem>> {
    const setup = readJson(SetupSchema, stored.setup);
    const head = readJson(HeadSchema, stored.head);
    const rounds = v.safeParse(RoundsSchema, stored.moves);
    if (!setup || !head || !rounds.success) return fail({ code: 'damaged-store', file: stored.id });
    const progress = { id: stored.id, rounds: rounds.output, sealed: head.sealed };
    const { player } = placeOf(stored).attempt;
    const match = await openMatch(keeping, player, setup, progress);
    return ok(new MatchSession(keeping, player, setup, match, stored));
  }

  get id(): string {
    return this.#journal.id;
  }

  get player(): Player {
    return this.#journal.attempt.player;
  }

  /** For reading. Rounds are played through the session, so that they are kept. */
  get match(): Omit<Match, 'play' | 'sealed'> {
    return this.#match;
  }

  kept(): Promise<void> {
    return this.#journal.kept();
  }

  play(gesture: Gesture): Result<PlayedRound, MatchProblem> {
    const index = this.#match.rounds.length;
    const round = this.#match.play(gesture);
    if (!round.ok) return round;

    const { mode, opponent } = this.setup;
    const { status } = this.#match;
    const { result, computer } = round.value;
    this.#journal.note(index, async (store, { id, attempt: { player } }) => {
      if (player === null) return;
      await store.recordRound({ gameId: id, index, player, mode, result, throws: { player: gesture, computer } });
    });
    if (status !== 'playing') {
      const moves = this.#journaled().movesFrom(0);
      const verdict = { kind: 'rps', mode, opponent, won: status === 'won' } as const;
      this.#journal.note(index, this.#journal.ending({ moves, steps: moves, verdict }));
    }
    return round;
  }

  /** The player's habits, in this match and in those that are remembered. */
  async reading(): Promise<Reading> {
    await this.kept();
    const past = await recall(this.#keeping, this.player, this.setup, this.id);
    return readHabits([...past, this.#match.rounds], this.setup.mode);
  }

  /** Erases the player's stored throws, and has the opponent go on with only this match to learn from. */
  async forget(): Promise<void> {
    if (this.player === null) return;
    await this.kept();
    await this.#keeping.store.forgetThrows(this.player);
    const { mode, bestOf, opponent, seed } = this.setup;
    const { rounds, sealed } = this.#match;
    this.#match = new Match({ mode, bestOf }, createOpponent(opponent, mode, { seed }), { rounds, sealed });
  }

  #journaled(): Journaled {
    const { setup } = this;
    return {
      fixed: () => ({ kind: 'rps', title: setup.opponent, setup: JSON.stringify(setup) }),
      progress: () => ({
        head: JSON.stringify({ sealed: this.#match.sealed }),
        played: this.#match.rounds.length,
        finished: this.#match.status !== 'playing',
      }),
      movesFrom: (index) =>
        this.#match.rounds.slice(index).map((round) => `${round.player} ${round.computer} ${round.nonce}`),
    };
  }
}

async function openMatch(
  keeping: Keeping,
  player: Player,
  setup: MatchSetup,
  progress?: MatchProgress & { readonly id: string },
): Promise<Match> {
  const { mode, bestOf, opponent, seed } = setup;
  const past = opponent === 'mindreader' ? await recall(keeping, player, setup, progress?.id) : [];
  return new Match({ mode, bestOf }, createOpponent(opponent, mode, { seed, past }), progress);
}

/** A named player's stored throws, match by match, but for the match being played. */
async function recall(
  keeping: Keeping,
  player: Player,
  { mode }: MatchSetup,
  currentId?: string,
): Promise<PastMatches> {
  if (player === null) return [];
  const rounds = await orElse(keeping, [], (store) => store.recallRounds(player, mode, ROUNDS_REMEMBERED));
  const matches = new Map<string, Throws[]>();
  for (const { gameId, throws } of rounds) {
    if (gameId === currentId || !throws) continue;
    const match = matches.get(gameId) ?? [];
    match.push(throws);
    matches.set(gameId, match);
  }
  return [...matches.values()];
}
