import { levelAfter } from '../../app/campaign.ts';
import { answerOf } from '../../app/challenges.ts';
import type { LawnSession, Moved } from '../../app/lawn-session.ts';
import { builtInChoice, type LevelChoice } from '../../app/levels.ts';
import { isOutOfMoves, undoMove } from '../../app/move-limit.ts';
import { playerNameOf } from '../../app/players.ts';
import { meant } from '../../i18n/typed.ts';
import { badArguments, type Dialogue, type Reply, splitLine } from '../conversation.ts';
import type { Completer } from '../input.ts';
import { readYesOrNo } from '../questions.ts';
import type { Terminal } from '../terminal.ts';
import { nameOf, playAs, readPlayer } from '../who.ts';
import { Coach } from './coach.ts';
import { COMMANDS, type Command, completeLine, TAKES_ARGUMENT } from './lines.ts';
import { look, preview, readMove, showTypes, showWaves } from './looking.ts';
import { helpText } from './reference.ts';
import { withStanding } from './run-standing.ts';
import { listSaves, loadGame, saveGameAs, shareGame, startLevel } from './saving.ts';
import { openingText, turnText } from './screen.ts';

/** One sitting on the lawn: a game, or several in a row. */
export class LawnDialogue implements Dialogue {
  readonly prompt = '> ';
  readonly #terminal: Terminal;
  #session: LawnSession;
  #coach: Coach;

  constructor(terminal: Terminal, session: LawnSession) {
    this.#terminal = terminal;
    this.#session = session;
    this.#coach = new Coach(terminal, session);
  }

  get completer(): Completer {
    return completeLine(this.#session.level.plants, this.#terminal.words.lawn.plants);
  }

  state(): unknown {
    const { view, nextBatch, threats, level, seed, player, purpose, hinted, finishOffer } = this.#session;
    return {
      ...view,
      next: nextBatch ?? null,
      threats,
      canFinish: finishOffer !== undefined,
      level: level.name,
      seed,
      player: playerNameOf(player),
      purpose,
      hinted,
    };
  }

  kept(): Promise<void> {
    return this.#session.kept();
  }

  opening(): Reply {
    return { text: () => openingText(this.#terminal, this.#session, true) };
  }

  async answer(line: string): Promise<Reply> {
    const terminal = this.#terminal;
    const [word, rest] = splitLine(line);
    const command = meant(word, COMMANDS) ?? this.#answerToPlayAgain(line);
    if (terminal.isInteractive && command !== 'quit' && command !== 'player') {
      await this.#session.followOwner();
      if (this.#session.isOwnerRemoved) return this.#goOnAsGuest();
    }
    if (!command) return this.#show(this.#session.play(readMove(terminal, line)));
    if (rest !== '' && !TAKES_ARGUMENT.includes(command))
      throw badArguments(terminal.words.garden.takesNothing(command));
    return this.#obey(command, rest);
  }

  #answerToPlayAgain(line: string): Command | undefined {
    const isAsked = this.#session.state.status !== 'playing' && !this.#terminal.isJson;
    const answer = isAsked ? readYesOrNo(line) : undefined;
    if (answer === undefined) return undefined;
    return answer ? 'retry' : 'quit';
  }

  async #obey(command: Command, argument: string): Promise<Reply> {
    const terminal = this.#terminal;
    const session = this.#session;
    switch (command) {
      case 'wait': {
        const waited = terminal.unwrap(session.wait());
        return this.#show({ ok: true, value: waited }, terminal.words.lawn.waited(waited));
      }
      case 'undo':
        return this.#show(terminal.isJson ? session.undo() : undoMove(session));
      case 'finish':
      case 'redo':
      case 'restart':
        return this.#show(session[command]());

      case 'help':
        return { text: () => helpText(terminal) };
      case 'board':
        return { text: () => turnText(terminal, session) };
      case 'types':
        return showTypes(terminal, session.state);
      case 'waves':
        return showWaves(terminal, session.state, argument);
      case 'look':
        return look(terminal, session.state, argument);
      case 'preview':
        return preview(terminal, session.state, argument);

      case 'hint':
      case 'review':
      case 'rewind':
      case 'watch':
        return this.#coach[command]();

      case 'save':
        return saveGameAs(terminal, session, argument);
      case 'load':
        return this.#changeTo(await loadGame(terminal, session, argument));
      case 'saves':
        return listSaves(terminal, session.player);
      case 'share':
        return shareGame(terminal, session);
      case 'keep':
        return (await import('./keep.ts')).keepPlayedLevel(terminal, session.choice);

      case 'retry':
        return this.#changeTo(session.again());
      case 'next':
      case 'levels':
        return this.#anotherLevel(command);
      case 'player':
        return this.#switchPlayer(argument);
      case 'quit':
        return { text: () => [terminal.words.shell.goodbye], isLast: true };
    }
  }

  async #show(moved: Moved, note?: string): Promise<Reply> {
    const [terminal, session] = [this.#terminal, this.#session];
    const { events } = terminal.unwrap(moved);
    if (terminal.isJson || !isOutOfMoves(session.state)) {
      const best = await this.#coach.bestKnown();
      const json = { events, challenge: session.state.status === 'playing' ? undefined : answerOf(session.verdict) };
      return withStanding(terminal, session, { json, text: () => turnText(terminal, session, events, note, best) });
    }

    const lastMove = turnText(terminal, session, events, note);
    const ending = terminal.unwrap(session.wait());
    const best = await this.#coach.bestKnown();
    return { text: () => [...lastMove, ...turnText(terminal, session, ending.events, undefined, best)] };
  }

  async #anotherLevel(command: 'next' | 'levels'): Promise<Reply> {
    const terminal = this.#terminal;
    const { source } = this.#session;
    const next = command === 'next' ? levelAfter(source) : undefined;
    if (next) return this.#start(builtInChoice(next));
    const { askLevel, levelsReply } = await import('./level-list.ts');
    return terminal.isInteractive ? this.#start(await askLevel(terminal)) : levelsReply(terminal);
  }

  async #switchPlayer(typed: string): Promise<Reply> {
    const terminal = this.#terminal;
    const session = this.#session;
    if (typed === '')
      return { text: () => terminal.wrap(terminal.words.shell.playingAs(nameOf(terminal, session.player))) };
    const player = await playAs(terminal, await readPlayer(terminal, typed), session.id);
    return this.#changeTo(terminal.isInteractive ? await session.passTo(player) : session.again(player));
  }

  async #goOnAsGuest(): Promise<Reply> {
    const terminal = this.#terminal;
    const notice = terminal.wrap(terminal.words.attempts.removed(nameOf(terminal, this.#session.player)));
    const opening = this.#changeTo(this.#session.again(await playAs(terminal, null)));
    return { text: () => [...opening.text(), ...notice.map(terminal.paint.red)] };
  }

  async #start(choice: LevelChoice): Promise<Reply> {
    return this.#changeTo(await startLevel(this.#terminal, this.#session.player, choice));
  }

  #changeTo(session: LawnSession): Reply {
    this.#session = session;
    this.#coach = new Coach(this.#terminal, session);
    return { text: () => openingText(this.#terminal, session, false) };
  }
}
