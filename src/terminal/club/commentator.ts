import type { DuelSession } from '../../app/club/duel-session.ts';
import type { Duel } from '../../app/club/duels.ts';
import type { ClubProblem } from '../../app/club/problems.ts';
import { LAST_CALL_SECONDS, secondsUntil } from '../../app/club/standing.ts';
import { aftermathText, changeText } from './duel-text.ts';
import type { Visit } from './visit.ts';
import { clubFailure } from './words.ts';

const PROMPT = '> ';
const TICK_MILLISECONDS = 250;

/** Tells of each change in a duel as it comes, above the prompt, and keeps a live duel's clock in the prompt. */
export class Commentator {
  readonly #visit: Visit;
  readonly #session: DuelSession;
  readonly #ticking: ReturnType<typeof setInterval> | undefined;
  #telling: Promise<void> = Promise.resolve();
  #told: Duel | undefined;
  #toldAway = false;
  #toldProblem = false;
  #calledRound: number | undefined;
  #shownPrompt = PROMPT;
  #isOffering = false;
  #isClosed = false;

  /** It starts with the `opening`, and then how the duel stands. */
  constructor(visit: Visit, session: DuelSession, opening: readonly string[] = []) {
    this.#visit = visit;
    this.#session = session;
    this.#say(opening);
    session.subscribe(() => void this.caughtUp());
    if (visit.terminal.isInteractive) this.#ticking = setInterval(() => this.#tick(), TICK_MILLISECONDS);
  }

  get prompt(): string {
    const seconds = this.#secondsLeft;
    this.#shownPrompt = seconds === undefined ? PROMPT : `[${String(seconds).padStart(2)} s] ${PROMPT}`;
    return this.#shownPrompt;
  }

  /** Of a live duel's round. The clock stands still while the club is down, so nothing is known of it then. */
  get #secondsLeft(): number | undefined {
    const { duel, deadline, isAway, problem } = this.#session;
    const isRunning = duel.pace === 'live' && deadline !== null && !isAway && !problem;
    return isRunning ? secondsUntil(deadline) : undefined;
  }

  /** Resolves once all that is known has been told. */
  caughtUp(): Promise<void> {
    this.#telling = this.#telling.then(() => this.#tell());
    return this.#telling;
  }

  complain(problem: ClubProblem): void {
    const { terminal } = this.#visit;
    const lines = clubFailure(terminal, problem).message.split('\n');
    this.#say(lines.flatMap((line) => terminal.wrap(line)).map(terminal.paint.red));
  }

  /** One's own offer of a rematch is no news. */
  async whileOffering<T>(offer: () => Promise<T>): Promise<T> {
    this.#isOffering = true;
    return offer().finally(() => {
      this.#isOffering = false;
    });
  }

  close(): void {
    this.#isClosed = true;
    clearInterval(this.#ticking);
  }

  async #tell(): Promise<void> {
    const visit = this.#visit;
    const { terminal, words } = visit;
    const { duel, isAway, problem } = this.#session;
    const before = this.#told;
    this.#told = duel;
    if (isAway !== this.#toldAway) this.#notice(isAway ? words.duel.away : words.duel.back);
    this.#toldAway = isAway;
    if (terminal.isJson) return;

    this.#say(changeText(visit, before, duel));
    if (problem && !this.#toldProblem) this.complain(problem);
    this.#toldProblem = problem !== undefined;
    if (duel.status === 'playing') return;
    if (before?.status !== duel.status) this.#say(await aftermathText(visit, duel));
    else if (duel.rematch !== before.rematch && !this.#isOffering) {
      this.#notice(words.duel.rematchOffered(duel.rival?.name ?? ''));
    }
  }

  #tick(): void {
    const { terminal, words } = this.#visit;
    const { thrown, rounds } = this.#session.duel;
    const shown = this.#shownPrompt;
    if (this.prompt !== shown)
      terminal.input.changePrompt(terminal.paint.bold(shown), terminal.paint.bold(this.prompt));
    if (thrown === null && (this.#secondsLeft ?? Infinity) <= LAST_CALL_SECONDS && this.#calledRound !== rounds) {
      this.#calledRound = rounds;
      this.#notice(words.terms.duel.lastCall(this.#secondsLeft ?? 0));
    }
  }

  #notice(text: string): void {
    const { terminal } = this.#visit;
    if (terminal.isJson) terminal.warn(text);
    else this.#say(terminal.wrap(text).map(terminal.paint.yellow));
  }

  #say(lines: readonly string[]): void {
    const { terminal } = this.#visit;
    if (!this.#isClosed && !terminal.isJson) terminal.input.interject(lines);
  }
}
