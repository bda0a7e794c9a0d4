// A board with the lines around it, arranged so that no lane scrolls out of the window.
import { endlessSeedOf } from '../../app/endless.ts';
import { say } from '../../i18n/format.ts';
import { digest } from '../../lawn/digest.ts';
import type { LawnEvent } from '../../lawn/events.ts';
import { FALLING_SUN } from '../../lawn/plants.ts';
import type { State } from '../../lawn/state.ts';
import { type View, view } from '../../lawn/view.ts';
import type { Terminal } from '../terminal.ts';
import { boardText, NARROWEST_WINDOW } from './board.ts';

export interface Surroundings {
  readonly heading?: readonly string[];
  /** What has just happened. */
  readonly events?: readonly LawnEvent[];
  /** What must be in sight for the next move. */
  readonly outlook?: readonly string[];
  /** What can be read once. */
  readonly aside?: readonly string[];
}

/** A window with fewer rows does without the lines between lanes. */
const ROWS_FOR_RULES = 34;
const PROMPT_ROWS = 1;
/** Three occupants with a line of notes each, and how many more there are. */
const TALLEST_SHORTENED_LANE = 7;
const MOST_LINES_AN_ITEM = 2;

/** Where there isn't room for everything, the news and the aside go above the board, and then crowded tiles say less. */
export function positionText(terminal: Terminal, state: State, around: Surroundings = {}): string[] {
  const { words, paint, wrap, width, height } = terminal;
  const { heading = [], events = [], outlook = [], aside = [] } = around;
  const shown = view(state);
  const news = digest(events).flatMap((item) => brief(terminal, say(words.lawn.news, item)));
  const isEndless = endlessSeedOf(state.level.name) !== undefined;
  const status = wrap(words.garden.status(shown, FALLING_SUN, isEndless)).map(paint.bold);
  const tooNarrow = width < NARROWEST_WINDOW ? wrap(words.garden.needsColumns(NARROWEST_WINDOW, width)) : [];
  const below = [...outlook, ...tooNarrow.map(paint.red)];
  const room = height - PROMPT_ROWS - status.length - below.length;

  for (const isRuled of height >= ROWS_FOR_RULES ? [true, false] : [false]) {
    const board = boardText(terminal, shown, { isRuled, laneHeight: Infinity });
    const fits = heading.length + board.length + news.length + aside.length <= room;
    if (fits) return ['', ...heading, ...board, ...status, ...news, ...below, ...aside];
  }
  return ['', ...news, ...aside, ...heading, ...boardWithin(terminal, shown, room), ...status, ...below];
}

/** The board, as fully as these lines under it leave room for. */
export function boardAbove(terminal: Terminal, shown: View, below: readonly string[]): string[] {
  return [...boardWithin(terminal, shown, terminal.height - PROMPT_ROWS - below.length), ...below];
}

function boardWithin(terminal: Terminal, shown: View, room: number): string[] {
  const { words, paint, wrap, height } = terminal;
  const draw = (laneHeight: number): string[] => boardText(terminal, shown, { isRuled: false, laneHeight });
  const whole = draw(Infinity);
  if (whole.length <= room) return whole;

  const note = wrap(words.garden.shortened).map(paint.dim);
  for (let laneHeight = Math.min(room, TALLEST_SHORTENED_LANE); laneHeight > 0; laneHeight--) {
    const board = [...draw(laneHeight), ...note];
    if (board.length <= room) return board;
  }
  const least = draw(1);
  if (least.length <= room) return least;
  return [...least, ...wrap(words.garden.needsRows(height - room + least.length, height)).map(paint.red)];
}

/** However big the crowd, an item of news stays short. */
export function brief({ wrap }: Terminal, text: string): string[] {
  const lines = wrap(text, 2);
  if (lines.length <= MOST_LINES_AN_ITEM) return lines;
  const kept = lines.slice(0, MOST_LINES_AN_ITEM).join('\n');
  return kept.replace(/[^,]*,?$/, ' …').split('\n');
}
