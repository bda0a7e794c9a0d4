import { playerNameOf } from '../../app/players.ts';
import { resultText, rowsOf, rowText } from '../../app/tactics/result.ts';
import type { TacticSession } from '../../app/tactics/session.ts';
import { lessonText, outcomeText, ratingText, strangerText, tacticTitle } from '../../i18n/tactics.ts';
import type { LawnEvent } from '../../lawn/events.ts';
import { PLANTS } from '../../lawn/plants.ts';
import { view } from '../../lawn/view.ts';
import { positionText, type Surroundings } from '../lawn/position.ts';
import { legendText } from '../lawn/reference.ts';
import type { Terminal } from '../terminal.ts';
import { nameOf } from '../who.ts';

/** Shows one visit to a tactic. */
export class TacticScreen {
  readonly #terminal: Terminal;
  readonly #session: TacticSession;
  readonly #site: string | undefined;

  constructor(terminal: Terminal, session: TacticSession, site: string | undefined) {
    this.#terminal = terminal;
    this.#session = session;
    this.#site = site;
  }

  /** The `state` of the JSON lines: a lawn game's, but with nothing that looks ahead. */
  get state(): unknown {
    const { state, puzzle, player, date, hinted, attempts, outcome, isRated, intruder, rating, days } = this.#session;
    const { id, themes, rating: difficulty } = puzzle.tactic;
    return {
      ...view(state),
      next: null,
      threats: [],
      canFinish: false,
      level: puzzle.name,
      player: playerNameOf(player),
      hinted,
      tactic: {
        id,
        attempts,
        outcome: outcome ?? null,
        isRated,
        intruder,
        ...(outcome && { themes, rating: difficulty }),
      },
      rating: rating.rating,
      ...(date && { streak: days.streak.current }),
    };
  }

  /** The first tactic of a sitting says how to type a move. */
  opening(isFirst: boolean): string[] {
    const [terminal, session] = [this.#terminal, this.#session];
    const { paint, wrap } = terminal;
    const words = terminal.words.tactics;
    const { strangers, tries, outcome } = session;
    const aside = [
      ...strangers.flatMap((stranger) => wrap(strangerText(words, terminal.words.lawn, stranger))),
      ...(tries.length === 0 ? wrap(terminal.words.garden.legend).map(paint.dim) : []),
      ...legendText(
        terminal,
        strangers.map(({ type }) => type),
      ),
      ...lessonText(words, session).flatMap((sentence) => wrap(sentence).map(paint.cyan)),
      ...(isFirst && !outcome ? wrap(words.howTo).map(paint.dim) : []),
    ];
    const past = outcome ? [...wrap(words.alreadyPlayed), ...this.result()] : this.#marks();
    return this.#position({ aside, outlook: [...this.#task(), ...past] });
  }

  turn(events: readonly LawnEvent[] = [], note: readonly string[] = []): string[] {
    const { status } = this.#session.state;
    const outlook = status === 'playing' ? this.#task() : status === 'won' ? this.#success() : this.#failure();
    return this.#position({ events, outlook: [...outlook, ...note] });
  }

  /** A day's result to paste. Without a site to link to, it ends in the command that plays the day. */
  get shared(): string[] {
    const { date } = this.#session;
    const site = this.#site?.replace(/#.*/s, '');
    return resultText(this.#session, site === undefined ? `rpz lawn today --date ${date}` : `${site}#/today/${date}`);
  }

  result(): string[] {
    const { words, wrap } = this.#terminal;
    const { streak, comeBack } = this.#terminal.words.tactics;
    const { days, date } = this.#session;
    const standing = [streak(days.streak), ...(date === days.today ? [comeBack] : [])].join(' ');
    return [words.garden.pasteThis, ...this.shared, ...wrap(standing)];
  }

  #position(around: Surroundings): string[] {
    const [terminal, session] = [this.#terminal, this.#session];
    const words = terminal.words.tactics;
    const title = [
      tacticTitle(terminal.words.titles, session),
      nameOf(terminal, session.player),
      session.isRated ? words.rating(session.rating) : words.unrated,
    ];
    const heading = terminal.wrap(title.join(' · ')).map(terminal.paint.green);
    return positionText(terminal, session.state, { ...around, heading });
  }

  #task(): string[] {
    const { words, wrap, paint } = this.#terminal;
    const { state, puzzle, affordablePlants } = this.#session;
    const affordable = affordablePlants.map(
      (type) => `${words.lawn.plants[type]} (${PLANTS[type].letters}) ${PLANTS[type].cost}`,
    );
    const { goal, noPlant } = this.#terminal.words.tactics;
    return [
      ...(state.turn === 0 ? wrap(goal(puzzle.tactic.line.length)).map(paint.yellow) : []),
      ...wrap(affordable.length > 0 ? words.garden.affordable(affordable) : noPlant, 2),
    ];
  }

  #success(): string[] {
    const [terminal, session] = [this.#terminal, this.#session];
    const { paint, wrap } = terminal;
    const words = terminal.words.tactics;
    const [verdict = '', ...ideas] = outcomeText(words, session);
    return [
      ...wrap(verdict).map((line) => paint.bold(paint.green(line))),
      ...ideas.flatMap((idea) => wrap(idea)),
      ...wrap(`${words.difficulty(session.puzzle.tactic.rating)} · ${ratingText(words, session)}`),
      ...(session.date ? this.result() : []),
      ...wrap(session.date ? words.afterDay : words.afterOutcome).map(paint.dim),
    ];
  }

  #failure(): string[] {
    const [terminal, session] = [this.#terminal, this.#session];
    const { paint, wrap } = terminal;
    const words = terminal.words.tactics;
    const { intruder, state, isRated, record } = session;
    return [
      ...(intruder ? wrap(words.gotThrough(intruder, state.turn)).map((line) => paint.bold(paint.red(line))) : []),
      ...(isRated && record.length === 1 ? [ratingText(words, session)] : []),
      ...this.#marks(),
      ...wrap(words.afterFailure).map(paint.dim),
    ];
  }

  /** How close a day's attempts have come. */
  #marks(): string[] {
    const { paint, wrap } = this.#terminal;
    const { signs } = this.#terminal.words.tactics;
    const rows = this.#session.date ? rowsOf(this.#session) : [];
    const legend = [...new Set(rows.flat())].map((sign) => `${rowText([sign])} ${signs[sign]}`);
    return rows.length > 0 ? [...wrap(rows.map(rowText).join('  ')), ...wrap(legend.join(' · ')).map(paint.dim)] : [];
  }
}
