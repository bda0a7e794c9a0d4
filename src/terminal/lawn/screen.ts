import { campaignIdOf, levelAfter } from '../../app/campaign.ts';
import type { LawnSession } from '../../app/lawn-session.ts';
import { printable, say } from '../../i18n/format.ts';
import { levelWords } from '../../i18n/level-words.ts';
import { starsFor, starsText } from '../../lawn/campaign.ts';
import { digest } from '../../lawn/digest.ts';
import type { LawnEvent } from '../../lawn/events.ts';
import { threats } from '../../lawn/forecast.ts';
import { FALLING_SUN, PLANTS } from '../../lawn/plants.ts';
import { affordablePlants } from '../../lawn/play.ts';
import { nextBatch } from '../../lawn/schedule.ts';
import type { State } from '../../lawn/state.ts';
import { view } from '../../lawn/view.ts';
import { wrap } from '../layout.ts';
import type { Terminal } from '../terminal.ts';
import { nameOf } from '../who.ts';
import { boardText } from './board.ts';
import { asTyped } from './lines.ts';
import { plantsText } from './reference.ts';

const MOST_LINES_AN_ITEM = 2;

/** The board, the figures and what has just happened. The figures come below, where a tall board can't push them off. */
export function positionText(terminal: Terminal, state: State, events: readonly LawnEvent[] = []): string[] {
  const { words, paint } = terminal;
  const shown = view(state);
  const news = digest(events).flatMap((item) => brief(say(words.lawn.news, item)));
  return [...boardText(terminal, shown), paint.bold(words.garden.status(shown, FALLING_SUN)), ...news];
}

/** What is shown after each move: the position, then what is coming or how it ended. */
export function turnText(
  terminal: Terminal,
  session: LawnSession,
  events: readonly LawnEvent[] = [],
  note?: string,
): string[] {
  const { state } = session;
  const outlook = state.status === 'playing' ? outlookText(terminal, session) : endingText(terminal, session);
  return [
    '',
    ...titleText(terminal, session),
    ...positionText(terminal, state, events),
    ...(note ? wrap(note) : []),
    ...outlook,
  ];
}

/** The first game of a sitting explains the lawn as well. */
export function openingText(terminal: Terminal, session: LawnSession, isFirst: boolean): string[] {
  const { words, paint, language } = terminal;
  const { source, history } = session.game;
  const { author, plants } = history.level;
  const y = nextBatch(session.state)?.groups[0]?.lane ?? 0;
  const example = { kind: 'place', plant: plants[0] ?? 'sunflower', x: 0, y } as const;
  const { tip } = levelWords(language, source, history.level);
  return [
    '',
    ...(isFirst ? wrap(words.garden.goal) : []),
    ...(isFirst ? wrap(words.garden.legend).map(paint.dim) : []),
    ...plantsText(terminal, plants),
    ...turnText(terminal, session),
    ...(author ? wrap(words.garden.author(printable(author))) : []),
    ...(tip && session.state.turn === 0 ? wrap(words.garden.tip(printable(tip))).map(paint.cyan) : []),
    ...(isFirst ? wrap(words.garden.howTo(asTyped(example, words.lawn.plants), example.y)).map(paint.dim) : []),
  ];
}

export function threatsText({ words, paint }: Terminal, state: State): string[] {
  return threats(state).map((threat) => paint.bold(paint.red(`! ${words.lawn.threat(threat)}`)));
}

function titleText(terminal: Terminal, { game }: LawnSession): string[] {
  const { words, paint, language } = terminal;
  const { level } = game.history;
  const parts = [
    words.garden.title(printable(levelWords(language, game.source, level).name)),
    nameOf(terminal, game.player),
    // These levels fix every lane, so a seed says nothing.
    ...(game.source.kind === 'daily' || campaignIdOf(game.source) ? [] : [words.garden.seed(printable(game.seed))]),
    ...(level.par === undefined ? [] : [words.garden.par(level.par)]),
  ];
  return wrap(parts.join(' · ')).map(paint.green);
}

function outlookText(terminal: Terminal, { state, finishOffer }: LawnSession): string[] {
  const { words, paint } = terminal;
  const batch = nextBatch(state);
  const affordable = affordablePlants(state).map((type) => `${words.lawn.plants[type]} ${PLANTS[type].cost}`);
  return [
    ...brief(batch?.inTurns ? words.garden.next(batch.inTurns, batch.groups) : words.garden.noMoreArrivals).map(
      paint.yellow,
    ),
    ...threatsText(terminal, state),
    ...(finishOffer ? wrap(`${words.lawn.finishOffer(finishOffer)} ${words.garden.typeFinish}`).map(paint.green) : []),
    ...wrap(words.garden.affordable(affordable), 2),
  ];
}

function endingText({ words, paint }: Terminal, { result, game }: LawnSession): string[] {
  const { par } = game.history.level;
  const stars = starsFor(result, par);
  const verdict = result.won ? paint.green(words.lawn.won(result.turns)) : paint.red(words.lawn.lost(result.turns));
  const hasNext = result.won && levelAfter(game.source) !== undefined;
  return [
    '',
    paint.bold(verdict),
    ...(result.won && par !== undefined
      ? [`${paint.yellow(starsText(stars))} ${words.garden.nextStar(stars, par)}`]
      : []),
    ...(game.source.kind === 'daily'
      ? [words.garden.pasteThis, words.lawn.dailyResult(game.source.id, result, starsText(stars), par)]
      : []),
    ...wrap(words.garden.whatNow(result.won, hasNext)),
  ];
}

/** However big the crowd, an item of news stays short. */
function brief(text: string): string[] {
  const lines = wrap(text, 2);
  if (lines.length <= MOST_LINES_AN_ITEM) return lines;
  const kept = lines.slice(0, MOST_LINES_AN_ITEM).join('\n');
  return kept.replace(/[^,]*,?$/, ' …').split('\n');
}
