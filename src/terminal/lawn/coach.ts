import type { LawnSession } from '../../app/lawn-session.ts';
import { formatMove } from '../../lawn/moves.ts';
import type { WinFigures } from '../../lawn/solver/best-known.ts';
import type { Review } from '../../lawn/solver/review.ts';
import type { Reply } from '../conversation.ts';
import { Failure } from '../failure.ts';
import { confirm } from '../questions.ts';
import type { Terminal } from '../terminal.ts';
import { asTyped } from './lines.ts';
import { turnText } from './screen.ts';
import { watch } from './watch.ts';

/** The lines that help a player through one game. The solver is loaded only when one of them is typed. */
export class Coach {
  readonly #terminal: Terminal;
  readonly #session: LawnSession;
  /** The last review, and the moves that it looked at. */
  #reviewed: { readonly review: Review | undefined; readonly moves: string } | undefined;

  constructor(terminal: Terminal, session: LawnSession) {
    this.#terminal = terminal;
    this.#session = session;
  }

  async hint(): Promise<Reply> {
    const { words, paint } = this.#terminal;
    const session = this.#session;
    if (session.state.status !== 'playing') throw this.#terminal.failure({ code: 'game-over' });
    if (session.source.kind === 'endless') return this.#noWinToShow({ hint: null });

    const { findWinningLine, explainHint } = await import('../../lawn/solver/hint.ts');
    const line = (await session.hint(findWinningLine)) ?? [];
    const [move] = line;
    if (!move) return { json: { hint: null }, text: () => this.#terminal.wrap(words.garden.noHint) };

    const reason = words.solver.hintReason(explainHint(session.state, line), words.lawn);
    return {
      json: { hint: { move: formatMove(move), reason } },
      text: () => [
        paint.bold(paint.cyan(words.garden.hint(asTyped(move, words.lawn.plants)))),
        ...this.#terminal.wrap(reason),
      ],
    };
  }

  async review(): Promise<Reply> {
    const terminal = this.#terminal;
    const { garden } = terminal.words;
    const { state } = this.#session;
    if (state.status === 'won') return { json: { review: null }, text: () => [garden.nothingToReview] };
    if (this.#session.source.kind === 'endless') return this.#noWinToShow({ review: null });

    const review = await this.#findReview();
    if (!review) return { json: { review: null }, text: () => this.#terminal.wrap(garden.noReview) };

    const json = { review: { turn: review.turn, moves: review.line.map(formatMove) } };
    if (review.turn === state.turn) return { json, text: () => this.#terminal.wrap(garden.stillWinnable) };
    const finding = this.#terminal.wrap(garden.lastWinnable(review.turn));
    if (!terminal.isInteractive) return { json, text: () => [...finding, garden.typeRewind] };

    terminal.print(finding);
    return (await confirm(terminal, garden.askRewind, true)) ? this.rewind() : { text: () => [garden.typeRewind] };
  }

  /** Goes back to the turn that the review finds. */
  async rewind(): Promise<Reply> {
    if (this.#session.state.status === 'won') return this.review();
    const { garden, endless } = this.#terminal.words;
    if (this.#session.source.kind === 'endless') throw new Failure({ code: 'no-win-found' }, endless.noHints);
    const review = await this.#findReview();
    if (!review) throw new Failure({ code: 'no-win-found' }, garden.noReview);
    this.#session.retryFrom(review);
    return { text: () => turnText(this.#terminal, this.#session, [], garden.rewound) };
  }

  async watch(): Promise<Reply> {
    const moves = this.#session.movesPlayed();
    if (!this.#terminal.isJson) await watch(this.#terminal, this.#session.level, moves);
    return { json: { moves: moves.map(formatMove) }, text: () => turnText(this.#terminal, this.#session) };
  }

  /** Only once the game is won. A program isn't kept waiting for it: it has `lawn solve`. */
  async bestKnown(): Promise<WinFigures | undefined> {
    const session = this.#session;
    if (session.state.status !== 'won' || this.#terminal.isJson) return undefined;
    const { bestKnownWin } = await import('../../lawn/solver/best-known.ts');
    return bestKnownWin(session.level, session.movesPlayed());
  }

  #noWinToShow(json: Reply['json']): Reply {
    return { json, text: () => this.#terminal.wrap(this.#terminal.words.endless.noHints) };
  }

  async #findReview(): Promise<Review | undefined> {
    const moves = this.#session.movesPlayed().map(formatMove).join();
    if (this.#reviewed?.moves !== moves) {
      if (this.#terminal.isInteractive)
        this.#terminal.print(this.#terminal.paint.dim(this.#terminal.words.garden.searching));
      const { reviewGame } = await import('../../lawn/solver/review.ts');
      this.#reviewed = { review: await this.#session.review(reviewGame), moves };
    }
    return this.#reviewed.review;
  }
}
