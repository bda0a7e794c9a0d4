import { type Duel, type Rivalry, roundsOf } from '../../app/club/duels.ts';
import { habitsIn, timesThrownIn } from '../../app/club/habits.ts';
import { isLoopback } from '../../app/club/links.ts';
import { formatTimeLeft, stoppageOf } from '../../app/club/standing.ts';
import { printable } from '../../i18n/format.ts';
import type { Gesture } from '../../rps/gestures.ts';
import { asArgument } from '../layout.ts';
import { choicesText, gestureText, throwsText, titleText } from '../rps/text.ts';
import { linkLines } from './output.ts';
import type { Visit } from './visit.ts';

/** Whoever has sent a link and turned to another window has only a minute to come back. */
const BELL = '\x07';

export function openingText(visit: Visit, duel: Duel, link: string): string[] {
  const { terminal, membership } = visit;
  const { words, paint, wrap } = terminal;
  const { duel: own, terms } = visit.words;
  const name = printable(membership.name);
  const heading = titleText(
    terminal,
    duel.rival ? words.match.versus(name, printable(terms.markedName(duel.rival))) : name,
    duel,
    terms.duel.clocks[duel.pace],
  );
  if (duel.status !== 'playing') return heading;
  return [
    ...heading,
    ...(duel.rival ? [] : ['', ...linkText(visit, link), '']),
    choicesText(terminal, duel.mode),
    ...wrap(own.howTo).map(paint.dim),
  ];
}

export function linkText({ terminal, words }: Visit, link: string): string[] {
  const note = isLoopback(link) ? terminal.wrap(words.terms.onlyHere) : [];
  return [...linkLines(terminal, words.duel.sendLink, link), ...note.map(terminal.paint.dim)];
}

/** What has happened since `before`. Without it, how the duel stands. */
export function changeText(visit: Visit, before: Duel | undefined, duel: Duel): string[] {
  const { terminal, membership } = visit;
  const { duel: words } = visit.words;
  const rival = rivalIn(visit, duel);
  const hasJustSat = before?.started === false && duel.started;
  const rounds = roundsOf({ throws: duel.throws.slice(before ? 2 * before.rounds : -2) });
  const score = terminal.words.match.score(printable(membership.name), duel.wins, duel.losses, rival);
  const told = [
    ...(hasJustSat ? satText(visit, duel) : []),
    ...rounds.flatMap(({ player, opponent, result }) => throwsText(terminal, player, opponent, result, rival)),
    ...(rounds.length > 0 ? [score] : []),
  ];
  if (duel.status !== 'playing') return told;
  // What was known of the round that is open now.
  const known = before?.rounds === duel.rounds ? before : undefined;
  const opensRound = duel.started && (!known || hasJustSat);
  const thrown = duel.thrown !== (known?.thrown ?? null) && duel.thrown;
  return [
    ...told,
    ...(!before && !duel.started ? ['', ...terminal.wrap(words.waitingToSit(duel.rival && rival))] : []),
    ...(opensRound ? ['', terminal.paint.dim(roundHeading(visit, duel))] : []),
    ...(thrown ? [words.youThrew(gestureText(terminal, thrown), rival)] : []),
    ...(duel.rivalHasThrown && !known?.rivalHasThrown ? [words.hasThrown(rival)] : []),
  ];
}

function satText({ terminal, words: { terms } }: Visit, { rival }: Duel): string[] {
  const lines = rival ? terminal.wrap(terms.duel.hasSat(printable(terms.markedName(rival)))) : [];
  return lines.map((line, index) => (index === 0 && terminal.isInteractive ? BELL : '') + terminal.paint.green(line));
}

function roundHeading({ words: { duel: words } }: Visit, { rounds, pace, millisecondsLeft }: Duel): string {
  const left = pace === 'leisure' ? words.left(formatTimeLeft((millisecondsLeft ?? 0) / 1000)) : undefined;
  return words.round(rounds + 1, left);
}

/** The verdict, and what it does to the rating, the record and the habits. Those are left out if the club has gone. */
export async function aftermathText(visit: Visit, duel: Duel): Promise<string[]> {
  const { terminal, club } = visit;
  const { paint, wrap } = terminal;
  const { duel: words } = visit.words;
  const colour = duel.status === 'void' ? paint.yellow : paint[duel.status === 'won' ? 'green' : 'red'];
  const stoppage = stoppageOf(duel);
  const cause = stoppage ? ` ${visit.words.terms.duel.stoppages[stoppage](rivalIn(visit, duel))}` : '';
  const verdict = ['', ...wrap(words.verdict(duel) + cause).map((line) => paint.bold(colour(line)))];
  if (!duel.rival) return [...verdict, ...(terminal.isInteractive ? [words.typeQuit] : [])];

  const [me, rivalry] = await Promise.all([club.me(), club.rivalry({ id: duel.id })]);
  const isGuest = me.ok && me.value.role === 'guest';
  const join = `rpz club join ${asArgument(club.url)} --name ${asArgument(printable(visit.membership.name))}`;
  return [
    ...verdict,
    ...(me.ok && duel.ratingChange !== null ? [words.rating(me.value.rating, duel.ratingChange)] : []),
    ...(rivalry.ok ? recordText(visit, duel, rivalry.value) : []),
    ...(isGuest ? [words.guestsAreUnrated, `  ${join}`] : []),
    ...(rivalry.ok && duel.rounds > 0 ? ['', ...habitsText(visit, duel, rivalry.value)] : []),
    ...(terminal.isInteractive ? ['', ...wrap(duel.rematch === null ? words.askRematch : words.hasRematch)] : []),
  ];
}

export function recordText(visit: Visit, duel: Duel, rivalry: Rivalry): string[] {
  return duel.rival ? [visit.words.terms.duel.record(rivalIn(visit, duel), rivalry)] : [];
}

export function habitsText(visit: Visit, duel: Duel, rivalry: Rivalry): string[] {
  const { words, paint, wrap } = visit.terminal;
  const { reading } = words.habits;
  const { gestures } = words.rps;
  const [name, rival] = [printable(visit.membership.name), rivalIn(visit, duel)];
  const { yours, theirs } = habitsIn(rivalry, duel.mode);
  const thrown = timesThrownIn(rivalry, duel.mode);
  const timesOf = (side: 'yours' | 'theirs'): string =>
    thrown.map((times) => `${gestures[times.gesture]} ${times[side]}`).join(', ');
  const sentences = [
    `${name}: ${timesOf('yours')}`,
    `${rival}: ${timesOf('theirs')}`,
    ...reading(yours, gestures, { rival }),
    // Both have played as many rounds.
    ...(theirs.kind === 'too-little' ? [] : reading(theirs, gestures, { who: rival, rival: name })),
  ];
  return [paint.bold(visit.words.terms.duel.habits), ...sentences.flatMap((sentence) => wrap(sentence, 2))];
}

export function farewellText(visit: Visit, duel: Duel, link: string, unsent: Gesture | undefined): string[] {
  const { terminal, words } = visit;
  const { goodbye } = terminal.words.shell;
  if (duel.status !== 'playing') return [goodbye];
  return [
    ...(unsent ? terminal.wrap(words.duel.notSent).map(terminal.paint.red) : []),
    ...terminal.wrap(words.duel.goesOn[duel.pace]),
    `  rpz club duel ${asArgument(printable(link))} --name ${asArgument(printable(visit.membership.name))}`,
  ];
}

function rivalIn({ words }: Visit, { rival }: Duel): string {
  return rival ? printable(rival.name) : words.duel.yourRival;
}
