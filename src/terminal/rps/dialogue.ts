import type { MatchSession } from '../../app/match-session.ts';
import { playerNameOf } from '../../app/players.ts';
import { type Sitting, sittingTally, withMatch } from '../../app/sitting.ts';
import { orElse } from '../../app/store.ts';
import type { Player } from '../../core/schemas.ts';
import { meant } from '../../i18n/typed.ts';
import type { PlayedRound, ReadonlyMatch } from '../../rps/match.ts';
import { explain } from '../../rps/sentences.ts';
import { percentages, type Tally } from '../../rps/tally.ts';
import { type Dialogue, type Reply, splitLine } from '../conversation.ts';
import type { Completer } from '../input.ts';
import type { Terminal } from '../terminal.ts';
import { nameOf, playAs, readPlayer } from '../who.ts';
import { completeThrow, readGesture } from './lines.ts';
import { helpReply, openingText, positionText, proofText, roundText, rulesText, tallyText } from './text.ts';

const COMMANDS = ['help', 'rules', 'stats', 'proof', 'habits', 'forget', 'player', 'quit'] as const;
type Command = (typeof COMMANDS)[number];

/** One sitting at rock-paper-scissors: a match, or several in a row. */
export class MatchDialogue implements Dialogue {
  readonly prompt = '> ';
  readonly #terminal: Terminal;
  #session: MatchSession;
  #earlier: Sitting = {};
  /** A script that has been told of a round goes on finding it in `last`, although the match has forgotten it. */
  readonly #lastBeforeForgetting = new WeakMap<MatchSession, PlayedRound>();

  constructor(terminal: Terminal, session: MatchSession) {
    this.#terminal = terminal;
    this.#session = session;
  }

  get isOver(): boolean {
    return this.#session.match.status !== 'playing';
  }

  get completer(): Completer {
    return completeThrow(this.#terminal, this.#session.setup.mode, COMMANDS);
  }

  state(): unknown {
    const { match, setup, player } = this.#session;
    return matchState(match, setup.opponent, player, this.#lastBeforeForgetting.get(this.#session));
  }

  kept(): Promise<void> {
    return this.#session.kept();
  }

  opening(): Reply {
    return { text: () => openingText(this.#terminal, this.#session, this.#sitting()) };
  }

  async rematch(): Promise<void> {
    const { player, setup } = this.#session;
    // With the same seed, the computer would throw just what it threw before.
    const seed = setup.seed === undefined ? undefined : `${setup.seed}+`;
    this.#goOnTo(await this.#session.again(player, { ...setup, seed }));
  }

  async answer(line: string): Promise<Reply> {
    if (!this.#terminal.isInteractive) return this.#obey(line);
    const { seal } = this.#session.match;
    await this.#session.catchUp();
    if (commandOf(line) === 'quit' || (this.#session.match.seal === seal && !this.#session.isPlayerRemoved)) {
      return this.#obey(line);
    }
    return this.#session.isPlayerRemoved ? this.#removed() : this.#overtaken();
  }

  #obey(line: string): Reply | Promise<Reply> {
    const { words } = this.#terminal;
    const { mode } = this.#session.setup;
    switch (commandOf(line)) {
      case 'help':
        return helpReply(this.#terminal, mode, words.match.help);
      case 'rules':
        return { text: () => rulesText(this.#terminal, mode) };
      case 'stats':
        return this.#stats();
      case 'proof':
        return { text: () => proofText(this.#terminal, this.#session) };
      case 'habits':
        return this.#habits();
      case 'forget':
        return this.#forget();
      case 'player':
        return this.#switchPlayer(splitLine(line)[1]);
      case 'quit':
        return { text: () => [words.shell.goodbye], isLast: true };
      case undefined:
        return this.#play(line);
    }
  }

  async #play(line: string): Promise<Reply> {
    const terminal = this.#terminal;
    const session = this.#session;
    const round = terminal.unwrap(session.play(readGesture(terminal, line, session.setup.mode, COMMANDS)));
    await session.kept();
    if (session.hasTakenBack(round)) return this.#overtaken();
    const events = [{ kind: 'round', ...roundJson(round) }, ...(this.isOver ? [{ kind: session.match.status }] : [])];
    const habits = this.isOver && !terminal.isJson ? ['', ...(await this.#habits()).text()] : [];
    return {
      json: { events },
      isLast: this.isOver,
      text: () => [...roundText(terminal, round), ...positionText(terminal, session, this.#sitting()), ...habits],
    };
  }

  #overtaken(): Reply {
    const terminal = this.#terminal;
    const news = terminal.wrap(terminal.words.match.overtaken).map(terminal.paint.yellow);
    return { isLast: this.isOver, text: () => [...news, ...positionText(terminal, this.#session, this.#sitting())] };
  }

  async #removed(): Promise<Reply> {
    const terminal = this.#terminal;
    const news = terminal
      .wrap(terminal.words.match.removed(nameOf(terminal, this.#session.player)))
      .map(terminal.paint.yellow);
    this.#goOnTo(await this.#session.again(await playAs(terminal, null)));
    return { text: () => [...news, ...this.opening().text()] };
  }

  async #stats(): Promise<Reply> {
    const terminal = this.#terminal;
    const { match } = terminal.words;
    const { player } = this.#session;
    const sitting = this.#sitting();
    const lifetime = player === null ? null : await orElse(terminal, null, (store) => store.lifetimeTally(player));
    const withPercent = (tally: Tally): unknown => ({ ...tally, percent: percentages(tally) });
    return {
      json: { sitting: withPercent(sitting), lifetime: lifetime && withPercent(lifetime) },
      text: () => [
        match.sitting,
        tallyText(terminal, sitting),
        ...(lifetime
          ? [match.lifetime(nameOf(terminal, player)), tallyText(terminal, lifetime)]
          : terminal.wrap(match.guestHasNoRecord)),
      ],
    };
  }

  async #habits(): Promise<Reply> {
    const { words, paint, wrap } = this.#terminal;
    const habits = words.habits;
    const reading = await this.#session.reading();
    const lines = habits.reading(reading, words.rps.gestures);
    return { json: { reading }, text: () => [paint.bold(habits.title), ...lines.flatMap((line) => wrap(line, 2))] };
  }

  async #forget(): Promise<Reply> {
    const { match } = this.#terminal.words;
    const session = this.#session;
    const last = session.match.rounds.at(-1);
    if (last) this.#lastBeforeForgetting.set(session, last);
    await session.forget();
    return { text: () => this.#terminal.wrap(match.forgotten(nameOf(this.#terminal, session.player))) };
  }

  async #switchPlayer(typed: string): Promise<Reply> {
    const terminal = this.#terminal;
    if (typed === '')
      return { text: () => terminal.wrap(terminal.words.shell.playingAs(nameOf(terminal, this.#session.player))) };
    const player = await playAs(terminal, await readPlayer(terminal, typed), this.#session.id);
    if (!terminal.isInteractive) {
      // A script starts afresh, whoever it names.
      this.#earlier = {};
      this.#session = await this.#session.again(player);
    } else if (!(await this.#session.handTo(player))) this.#goOnTo(await this.#session.again(player));
    return this.opening();
  }

  #goOnTo(session: MatchSession): void {
    this.#earlier = withMatch(this.#earlier, this.#session);
    this.#session = session;
  }

  #sitting(): Tally {
    return sittingTally(this.#earlier, this.#session);
  }
}

export function matchState(match: ReadonlyMatch, opponent: string, player: Player, forgotten?: PlayedRound): object {
  const [{ mode, bestOf }, { status, tally, seal }] = [match.rules, match];
  const round = match.rounds.at(-1) ?? forgotten;
  const last = round ? roundJson(round) : null;
  return { mode, status, ...tally, seal, last, bestOf, opponent, player: playerNameOf(player) };
}

export function commandOf(line: string): Command | undefined {
  return meant(splitLine(line)[0], COMMANDS);
}

export function roundJson({ player, computer, result, nonce }: PlayedRound): Readonly<Record<string, string>> {
  return { player, computer, result, explanation: explain(player, computer), nonce };
}
