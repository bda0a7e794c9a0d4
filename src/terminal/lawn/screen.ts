import { campaignIdOf, levelAfter } from '../../app/campaign.ts';
import { answerOf, compareWin, targetOf } from '../../app/challenges.ts';
import type { LawnSession } from '../../app/lawn-session.ts';
import { sourceOfWords } from '../../app/levels.ts';
import { isOutOfMoves } from '../../app/move-limit.ts';
import { isTactic } from '../../app/tactic-levels.ts';
import { printable } from '../../i18n/format.ts';
import { levelWords } from '../../i18n/level-words.ts';
import { ALL_COLUMNS, type Tile } from '../../lawn/board.ts';
import { starsFor, starsText } from '../../lawn/campaign.ts';
import type { LawnEvent } from '../../lawn/events.ts';
import type { Threat } from '../../lawn/forecast.ts';
import type { Move } from '../../lawn/moves.ts';
import { PLANTS } from '../../lawn/plants.ts';
import type { WinFigures } from '../../lawn/solver/best-known.ts';
import type { Terminal } from '../terminal.ts';
import { nameOf } from '../who.ts';
import { asTyped } from './lines.ts';
import { brief, positionText, type Surroundings } from './position.ts';
import { briefingText } from './reference.ts';

/** What is shown after each move: the position, then what is coming or how it ended, beside the `best` known win. */
export function turnText(
  terminal: Terminal,
  session: LawnSession,
  events: readonly LawnEvent[] = [],
  note?: string,
  best?: WinFigures,
): string[] {
  return sessionText(terminal, session, { events, outlook: note ? terminal.wrap(note) : [] }, best);
}

/** The first game of a sitting explains the lawn as well. */
export function openingText(terminal: Terminal, session: LawnSession, isFirst: boolean): string[] {
  const { words, paint, wrap } = terminal;
  const { source, level, purpose } = session;
  const { author } = level;
  const { tip } = levelWords(words, sourceOfWords(source, level), level);
  const example = exampleMove(session);
  const target = targetOf(source);
  const aside = [
    ...(target ? wrap(words.challenges.invitation(target)).map(paint.yellow) : []),
    ...(purpose === 'record' || session.state.status !== 'playing'
      ? []
      : wrap(words.attempts.earnsNothing[purpose]).map(paint.yellow)),
    ...(author ? wrap(words.garden.author(printable(author))) : []),
    ...(tip && session.state.turn === 0 ? wrap(words.garden.tip(printable(tip))).map(paint.cyan) : []),
    ...(isFirst ? wrap(words.garden.howTo(asTyped(example, words.lawn.plants), example)).map(paint.dim) : []),
  ];
  return [
    '',
    ...(isFirst ? wrap(words.garden.goal) : []),
    ...(isFirst ? wrap(words.garden.legend).map(paint.dim) : []),
    ...briefingText(terminal, level),
    ...sessionText(terminal, session, { aside }),
  ];
}

export function threatsText({ words, paint, wrap }: Terminal, threats: readonly Threat[]): string[] {
  return threats
    .flatMap((threat) => wrap(`! ${words.lawn.threat(threat)}`, 2))
    .map((line) => paint.bold(paint.red(line)));
}

function sessionText(terminal: Terminal, session: LawnSession, around: Surroundings, best?: WinFigures): string[] {
  const { state } = session;
  const coming = state.status === 'playing' ? outlookText(terminal, session) : endingText(terminal, session, best);
  const outlook = [...(around.outlook ?? []), ...coming];
  return positionText(terminal, state, { ...around, heading: titleText(terminal, session), outlook });
}

/** On the first free tile of the lane that the first zombie is in. */
function exampleMove({ level, view, nextBatch }: LawnSession): Move & Tile {
  const { plants, standing } = level;
  const y = standing?.[0]?.y ?? nextBatch?.groups[0]?.lane ?? 0;
  const x = ALL_COLUMNS.find((column) => !view.plants.some((plant) => plant.x === column && plant.y === y)) ?? 0;
  return { kind: 'place', plant: plants[0] ?? 'sunflower', x, y };
}

function titleText(terminal: Terminal, { level, source, seed, player }: LawnSession): string[] {
  const { words, paint, wrap } = terminal;
  const target = targetOf(source);
  const parts = [
    words.garden.title(printable(levelWords(words, sourceOfWords(source, level), level).name)),
    nameOf(terminal, player),
    // These levels fix every lane, so a seed says nothing.
    ...(['daily', 'endless', 'club'].includes(source.kind) || isTactic(source) || campaignIdOf(source)
      ? []
      : [words.garden.seed(printable(seed))]),
    ...(level.par === undefined ? [] : [words.garden.par(level.par)]),
    ...(target ? [words.challenges.toBeat(target)] : []),
  ];
  return wrap(parts.join(' · ')).map(paint.green);
}

function outlookText(
  terminal: Terminal,
  { state, nextBatch: batch, affordablePlants, threats, finishOffer }: LawnSession,
): string[] {
  const { words, paint, wrap } = terminal;
  if (isOutOfMoves(state)) return wrap(words.garden.outOfMoves).map(paint.yellow);
  const affordable = affordablePlants.map((type) => `${words.lawn.plants[type]} ${PLANTS[type].cost}`);
  return [
    ...brief(
      terminal,
      batch?.inTurns ? words.garden.next(batch.inTurns, batch.groups) : words.garden.noMoreArrivals,
    ).map(paint.yellow),
    ...threatsText(terminal, threats),
    ...(finishOffer ? wrap(`${words.lawn.finishOffer(finishOffer)} ${words.garden.typeFinish}`).map(paint.green) : []),
    ...wrap(words.garden.affordable(affordable), 2),
  ];
}

function endingText(
  { words, paint, wrap }: Terminal,
  { verdict: result, level, source, purpose }: LawnSession,
  best: WinFigures | undefined,
): string[] {
  const challenges = words.challenges;
  const answer = answerOf(result);
  const comparisons = [
    ...(best ? wrap(challenges.bestKnown(result, best, compareWin(result, best))) : []),
    ...(answer ? wrap(challenges.answer(answer)).map(answer.outcome === 'beaten' ? paint.green : paint.yellow) : []),
  ];
  if (source.kind === 'endless') return ['', paint.bold(words.endless.survived(result.turns)), ...comparisons];
  const { par } = level;
  const stars = starsFor(result, par);
  const verdict = result.won ? paint.green(words.lawn.won(result.turns)) : paint.red(words.lawn.lost(result.turns));
  const hasNext = result.won && levelAfter(source) !== undefined;
  return [
    '',
    paint.bold(verdict),
    ...comparisons,
    ...(purpose === 'record' ? [] : wrap(words.attempts.earnsNothing[purpose]).map(paint.yellow)),
    ...(purpose === 'record' && result.won && par !== undefined
      ? wrap(`${starsText(stars)} ${words.garden.nextStar(stars, par)}`).map((line) =>
          line.replace(starsText(stars), paint.yellow),
        )
      : []),
    ...(purpose === 'record' && source.kind === 'daily'
      ? [words.garden.pasteThis, words.lawn.dailyResult(source.id, result, starsText(stars), par)]
      : []),
    ...wrap(words.garden.whatNow(result.won, hasNext)),
  ];
}
