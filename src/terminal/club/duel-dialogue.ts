import { WebSocket } from 'ws';
import { DuelSession } from '../../app/club/duel-session.ts';
import { type Duel, roundsOf } from '../../app/club/duels.ts';
import { habitsIn } from '../../app/club/habits.ts';
import { makeLink } from '../../app/club/links.ts';
import { NewsLine } from '../../app/club/news.ts';
import { meant } from '../../i18n/typed.ts';
import type { Gesture } from '../../rps/gestures.ts';
import { type Dialogue, type Reply, splitLine } from '../conversation.ts';
import type { Completer } from '../input.ts';
import { confirm, readYesOrNo } from '../questions.ts';
import { completeThrow, readGesture } from '../rps/lines.ts';
import { helpReply, rulesText, tallyText } from '../rps/text.ts';
import type { Terminal } from '../terminal.ts';
import { Commentator } from './commentator.ts';
import { roundJson, stateOf } from './duel-state.ts';
import { farewellText, habitsText, linkText, openingText, recordText } from './duel-text.ts';
import { qrCode } from './qr-code.ts';
import type { Visit } from './visit.ts';
import { clubFailure, granted } from './words.ts';

const COMMANDS = ['help', 'rules', 'stats', 'habits', 'link', 'resign', 'rematch', 'quit'] as const;
type Command = (typeof COMMANDS)[number];

/**
 * A seat in a duel and in its rematches. What happens in the duel is told by the commentator, when it happens. A person
 * has the prompt back once their throw is stored; a script's is answered when its round is decided.
 */
export class DuelDialogue implements Dialogue {
  readonly #visit: Visit;
  readonly #terminal: Terminal;
  readonly #publicUrl: string;
  readonly #news: NewsLine;
  #session: DuelSession;
  #commentator: Commentator;
  /** A throw that the club has not yet acknowledged. */
  #unsent: Gesture | undefined;

  constructor(visit: Visit, publicUrl: string, duel: Duel) {
    this.#visit = visit;
    this.#terminal = visit.terminal;
    this.#publicUrl = publicUrl;
    this.#news = new NewsLine(visit.club, WebSocket);
    this.#session = new DuelSession(visit.club, this.#news, duel);
    this.#commentator = new Commentator(visit, this.#session);
  }

  get prompt(): string {
    return this.#commentator.prompt;
  }

  get completer(): Completer {
    return completeThrow(this.#terminal, this.#session.duel.mode, COMMANDS);
  }

  get #link(): string {
    return makeLink(this.#publicUrl, 'duel', this.#session.duel.id);
  }

  get #isOver(): boolean {
    return this.#session.duel.status !== 'playing';
  }

  /** A person stays for the rematch. */
  get #isLast(): boolean {
    return this.#isOver && !this.#terminal.isInteractive;
  }

  state(): unknown {
    const { duel, deadline } = this.#session;
    const millisecondsLeft = deadline === null ? null : Math.max(0, deadline - Date.now());
    return { ...stateOf({ ...duel, millisecondsLeft }), player: this.#visit.membership.name };
  }

  kept(): Promise<void> {
    return this.#commentator.caughtUp();
  }

  opening(): Reply {
    const text = (): string[] => openingText(this.#visit, this.#session.duel, this.#link);
    return { json: { link: this.#link }, text, isLast: this.#isLast };
  }

  close(): void {
    this.#commentator.close();
    this.#session.close();
  }

  async answer(line: string): Promise<Reply> {
    const command = meant(splitLine(line)[0], COMMANDS) ?? this.#answerToRematch(line);
    if (command === 'quit') {
      return { text: () => farewellText(this.#visit, this.#session.duel, this.#link, this.#unsent), isLast: true };
    }
    if (this.#session.problem) throw clubFailure(this.#terminal, this.#session.problem);
    if (command) return this.#obey(command);
    const gesture = readGesture(this.#terminal, line, this.#session.duel.mode, COMMANDS);
    return this.#terminal.isInteractive ? this.#throwAndGoOn(gesture) : this.#throwAndWait(gesture);
  }

  #answerToRematch(line: string): Command | undefined {
    const answer = this.#isOver && this.#terminal.isInteractive ? readYesOrNo(line) : undefined;
    if (answer === undefined) return undefined;
    return answer ? 'rematch' : 'quit';
  }

  async #obey(command: Exclude<Command, 'quit'>): Promise<Reply> {
    const [visit, terminal, { duel }] = [this.#visit, this.#terminal, this.#session];

    switch (command) {
      case 'help':
        return helpReply(terminal, duel.mode, visit.words.duel.help);
      case 'rules':
        return { text: () => rulesText(terminal, duel.mode) };
      case 'link':
        return {
          json: { link: this.#link },
          text: () => [...linkText(visit, this.#link), ...qrCode(terminal, this.#link)],
        };
      case 'stats': {
        const rivalry = await visit.ask(visit.club.rivalry({ id: duel.id }));
        return {
          json: { record: { won: rivalry.won, lost: rivalry.lost } },
          text: () => [tallyText(terminal, duel), ...recordText(visit, duel, rivalry)],
        };
      }
      case 'habits': {
        const rivalry = await visit.ask(visit.club.rivalry({ id: duel.id }));
        return { json: { habits: habitsIn(rivalry, duel.mode) }, text: () => habitsText(visit, duel, rivalry) };
      }
      case 'resign':
        return this.#resign();
      case 'rematch':
        return this.#rematch();
    }
  }

  async #throwAndWait(gesture: Gesture): Promise<Reply> {
    const session = this.#session;
    const { rounds } = session.duel;
    const thrown = await session.throw(gesture);
    // If time ran out first, that is what the script must learn.
    if (!this.#isOver) granted(this.#terminal, thrown);
    granted(this.#terminal, await session.until((duel) => duel.rounds > rounds));
    return this.#eventsSince(rounds);
  }

  /** While the club is away the throw goes on being sent, and the person can type. */
  async #throwAndGoOn(gesture: Gesture): Promise<Reply> {
    const [terminal, session] = [this.#terminal, this.#session];
    if (this.#isOver) throw clubFailure(terminal, { code: 'duel-over' });
    if (this.#unsent ?? session.duel.thrown) throw clubFailure(terminal, { code: 'already-thrown' });
    this.#unsent = gesture;
    const sending = session.throw(gesture).then((thrown) => {
      this.#unsent = undefined;
      if (!thrown.ok && !this.#isOver) this.#commentator.complain(thrown.error);
    });
    await Promise.race([sending, session.until(() => session.isAway || this.#unsent === undefined)]);
    return { text: () => (this.#unsent ? terminal.wrap(this.#visit.words.duel.willSend) : []) };
  }

  async #resign(): Promise<Reply> {
    const [visit, terminal, session] = [this.#visit, this.#terminal, this.#session];
    const { id, rounds, started } = session.duel;
    if (this.#isOver) throw clubFailure(terminal, { code: 'duel-over' });
    const isSure = !started || !terminal.isInteractive || (await confirm(terminal, visit.words.duel.askResign, false));
    if (!isSure) return { text: () => [] };
    // Unlike a throw, this isn't worth waiting for a club that is away.
    await visit.ask(visit.club.resign({ id }));
    granted(terminal, await session.resign());
    return this.#eventsSince(rounds);
  }

  async #rematch(): Promise<Reply> {
    const visit = this.#visit;
    const duel = await this.#commentator.whileOffering(() =>
      visit.ask(visit.club.rematch({ id: this.#session.duel.id })),
    );
    // Before the last one closes, so that the line stays open.
    const next = new DuelSession(visit.club, this.#news, duel);
    this.close();
    this.#session = next;
    const opening = this.opening();
    this.#commentator = new Commentator(visit, next, opening.text());
    return { ...opening, text: () => [] };
  }

  #eventsSince(rounds: number): Reply {
    const { duel } = this.#session;
    const decided = roundsOf({ throws: duel.throws.slice(2 * rounds) });
    const events = [
      ...decided.map((round) => ({ kind: 'round', ...roundJson(round) })),
      ...(this.#isOver ? [{ kind: duel.status }] : []),
    ];
    return { json: { events }, text: () => [], isLast: this.#isLast };
  }
}
