import { identify } from '../../app/players.ts';
import { progressOf } from '../../app/tactics/progress.ts';
import { type Played, TacticSession } from '../../app/tactics/session.ts';
import type { Course } from '../../app/tactics/training.ts';
import { meant } from '../../i18n/typed.ts';
import { formatMove } from '../../lawn/moves.ts';
import { play } from '../../lawn/play.ts';
import { isOver } from '../../lawn/state.ts';
import { badArguments, type Dialogue, type Reply, splitLine } from '../conversation.ts';
import { Failure } from '../failure.ts';
import type { Completer } from '../input.ts';
import { completeLine, TACTIC_COMMANDS, TAKES_ARGUMENT, type TacticCommand } from '../lawn/lines.ts';
import { look, previewReply, readMove, showTypes } from '../lawn/looking.ts';
import { helpText } from '../lawn/reference.ts';
import { watch } from '../lawn/watch.ts';
import type { Terminal } from '../terminal.ts';
import { calendarData, calendarText } from './calendar.ts';
import { progressText } from './progress.ts';
import { TacticScreen } from './screen.ts';

interface Sitting {
  /** What `next` follows. */
  readonly course?: Course;
  /** What a day's result links to. */
  readonly site?: string | undefined;
}

/** One sitting at tactics: today's puzzle, or one after another from the bank. */
export class TacticDialogue implements Dialogue {
  readonly prompt = '> ';
  readonly #terminal: Terminal;
  readonly #sitting: Sitting;
  readonly #passed = new Set<string>();
  #session: TacticSession;

  constructor(terminal: Terminal, session: TacticSession, sitting: Sitting) {
    this.#terminal = terminal;
    this.#session = session;
    this.#sitting = sitting;
  }

  get completer(): Completer {
    return completeLine(this.#session.level.plants, this.#terminal.words.lawn.plants, TACTIC_COMMANDS);
  }

  get #screen(): TacticScreen {
    return new TacticScreen(this.#terminal, this.#session, this.#sitting.site);
  }

  state(): unknown {
    return this.#screen.state;
  }

  kept(): Promise<void> {
    return this.#session.kept();
  }

  opening(): Reply {
    return { text: () => this.#screen.opening(true) };
  }

  answer(line: string): Reply | Promise<Reply> {
    const terminal = this.#terminal;
    const [word, rest] = splitLine(line);
    const command = word === '' ? this.#meaningOfEnter() : meant(word, TACTIC_COMMANDS);
    if (!command) return this.#show(this.#session.play(readMove(terminal, line, TACTIC_COMMANDS)));
    if (rest !== '' && !TAKES_ARGUMENT.includes(command))
      throw badArguments(terminal.words.garden.takesNothing(command));
    return this.#obey(command, rest);
  }

  /** It never skips a turn, as it does on the lawn: one press too many would cost the rating. */
  #meaningOfEnter(): TacticCommand {
    const { state, date } = this.#session;
    if (state.status === 'playing') throw badArguments(this.#terminal.words.tactics.noSkipByEnter);
    if (state.status === 'lost') return 'retry';
    return date ? 'quit' : 'next';
  }

  #obey(command: TacticCommand, argument: string): Reply | Promise<Reply> {
    const [terminal, session] = [this.#terminal, this.#session];
    switch (command) {
      case 'undo':
        return this.#show(session.undo());
      case 'restart':
      case 'retry':
        return this.#show(session.restart());
      case 'hint':
        return this.#hint();
      case 'giveup': {
        const events = session.giveUp();
        return { json: { events, moves: session.moves.map(formatMove) }, text: () => this.#screen.turn(events) };
      }
      case 'watch':
        return this.#watch();
      case 'next':
        return this.#next();

      case 'help':
        return { text: () => helpText(terminal, terminal.words.tactics.help) };
      case 'board':
        return { text: () => this.#screen.turn() };
      case 'types':
        return showTypes(terminal, session.state);
      case 'look':
        return look(terminal, session.state, argument);
      case 'preview':
        return this.#preview(argument);

      case 'progress': {
        const progress = progressOf(session.tries);
        return { json: { progress }, text: () => progressText(terminal, progress) };
      }
      case 'calendar': {
        const { days, date = days.today } = session;
        return { json: { calendar: calendarData(days, date) }, text: () => calendarText(terminal, days, date) };
      }
      case 'share':
        return this.#share();
      case 'quit':
        return { text: () => [terminal.words.shell.goodbye], isLast: true };
    }
  }

  #show(played: Played): Reply {
    const { events } = this.#terminal.unwrap(played);
    return { json: { events }, text: () => this.#screen.turn(events) };
  }

  #hint(): Reply {
    const { paint, wrap } = this.#terminal;
    const hint = this.#session.hint();
    const reason = this.#terminal.words.tactics.hint(hint);
    const said = wrap(reason).map((line) => paint.bold(paint.cyan(line)));
    return {
      json: { hint: { move: formatMove(hint.move), reason } },
      text: () => (hint.undone > 0 ? this.#screen.turn([], said) : said),
    };
  }

  #preview(line: string): Reply {
    const terminal = this.#terminal;
    const played = terminal.unwrap(play(this.#session.state, readMove(terminal, line, [])));
    if (!this.#session.canPreview) throw new Failure({ code: 'no-preview' }, terminal.words.tactics.noPreview);
    return previewReply(terminal, played);
  }

  async #watch(): Promise<Reply> {
    const terminal = this.#terminal;
    const { level, turns, state } = this.#session;
    if (!isOver(state)) throw new Failure({ code: 'nothing-to-watch' }, terminal.words.tactics.nothingToWatch);
    if (!terminal.isJson) await watch(terminal, level, turns);
    return { json: { moves: turns.map(formatMove) }, text: () => this.#screen.turn() };
  }

  #share(): Reply {
    const { date, puzzle } = this.#session;
    const { words } = this.#terminal;
    const lines = date ? this.#screen.shared : [`rpz lawn --level ${puzzle.name}`];
    return { json: { result: lines.join('\n') }, text: () => [words.garden.pasteThis, ...lines] };
  }

  async #next(): Promise<Reply> {
    const [terminal, session] = [this.#terminal, this.#session];
    const { course = {} } = this.#sitting;
    const { nextPuzzle } = await import('../../app/tactics/training.ts');
    const puzzle = nextPuzzle(session.tries, course, this.#passed.add(session.puzzle.name));
    if (!puzzle) return { text: () => terminal.wrap(terminal.words.tactics.finished(course)), isLast: true };
    const player = terminal.isInteractive ? await identify(terminal, session.player) : session.player;
    this.#session = await TacticSession.open(terminal, player, puzzle);
    return { text: () => this.#screen.opening(false) };
  }
}
