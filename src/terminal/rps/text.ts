import type { MatchRecord } from '../../app/match-replay.ts';
import type { MatchSession } from '../../app/match-session.ts';
import { GESTURE_TABLE, GESTURES_OF, type Gesture, type Mode, type Outcome } from '../../rps/gestures.ts';
import type { MatchRules, PlayedRound, ReadonlyMatch } from '../../rps/match.ts';
import { proofOf, sealOf } from '../../rps/seal.ts';
import { SENTENCES, sentenceFor } from '../../rps/sentences.ts';
import { percentages, type Tally } from '../../rps/tally.ts';
import type { Reply } from '../conversation.ts';
import { glossary } from '../layout.ts';
import type { Terminal } from '../terminal.ts';
import { nameOf } from '../who.ts';

const SHORT_HEX = 8;

const OUTCOME_COLOURS = { win: 'green', draw: 'yellow', lose: 'red' } as const;

/** A match and who is playing it, whether or not it is being kept. */
type Table = Pick<MatchSession, 'match' | 'player'>;

export function openingText(terminal: Terminal, session: MatchSession, sitting: Tally): string[] {
  return [
    ...headingText(terminal, session),
    choicesText(terminal, session.setup.mode),
    ...terminal.wrap(terminal.words.match.howTo).map(terminal.paint.dim),
    ...(session.match.tally.rounds > 0 ? positionText(terminal, session, sitting) : sealText(terminal, session)),
  ];
}

export function headingText(terminal: Terminal, { player, setup }: MatchRecord): string[] {
  const { match, rps } = terminal.words;
  return titleText(terminal, match.versus(nameOf(terminal, player), rps.opponents[setup.opponent].name), setup);
}

/** What stands over any match. */
export function titleText(
  { words: { rps }, paint, wrap }: Terminal,
  who: string,
  { mode, bestOf }: MatchRules,
  ...notes: string[]
): string[] {
  return [
    '',
    paint.bold(paint.green(rps.title)),
    ...wrap([who, rps.modes[mode], rps.length(bestOf), ...notes].join(' · ')),
  ];
}

export function helpReply(terminal: Terminal, mode: Mode, help: readonly (readonly string[])[]): Reply {
  const { words, wrap, width } = terminal;
  return { text: () => [choicesText(terminal, mode), ...wrap(words.match.typing), ...glossary(help, width)] };
}

export function choicesText(terminal: Terminal, mode: Mode): string {
  const choices = GESTURES_OF[mode].map((gesture, index) => `${index + 1} ${gestureText(terminal, gesture)}`);
  const row = choices.join('   ');
  // An emoji can take two columns.
  return row.length + choices.length <= terminal.width ? row : choices.join('\n');
}

export function roundText(terminal: Terminal, { player, computer, result, nonce }: PlayedRound): string[] {
  const opened = terminal.words.match.opened(proofOf({ gesture: computer, nonce }));
  return [...throwsText(terminal, player, computer, result), ...terminal.wrap(opened).map(terminal.paint.dim)];
}

/** The `rival` is the computer, unless named. */
export function throwsText(
  terminal: Terminal,
  own: Gesture,
  theirs: Gesture,
  result: Outcome,
  rival?: string,
): string[] {
  const { words, paint, wrap } = terminal;
  const verdict = `${explanationText(terminal, own, theirs)}. ${words.rps.outcomes[result]}`;
  return [
    ...wrap(words.match.throws(gestureText(terminal, own), gestureText(terminal, theirs), rival)),
    ...wrap(verdict).map((line) => paint.bold(paint[OUTCOME_COLOURS[result]](line))),
  ];
}

export function explanationText({ words: { rps } }: Terminal, a: Gesture, b: Gesture): string {
  const sentence = sentenceFor(a, b);
  return sentence ? rps.sentence(sentence) : rps.draw(a);
}

/** The score, the sitting's tally, and the coming seal or the verdict. */
export function positionText(terminal: Terminal, session: Table, sitting: Tally): string[] {
  const { match, player } = session;
  return [
    ...terminal.wrap(terminal.words.match.score(nameOf(terminal, player), match.tally.wins, match.tally.losses)),
    tallyText(terminal, sitting),
    ...(match.status === 'playing' ? sealText(terminal, session) : verdictText(terminal, match)),
  ];
}

export function verdictText(
  { words, paint, wrap }: Terminal,
  { status, tally: { wins, losses } }: ReadonlyMatch,
): string[] {
  const [verdict, colour] = status === 'won' ? [words.match.won, paint.green] : [words.match.lost, paint.red];
  return ['', ...wrap(verdict(wins, losses)).map((line) => paint.bold(colour(line)))];
}

export function tallyText({ words: { rps }, wrap }: Terminal, tally: Tally): string {
  const percent = percentages(tally);
  const counts = (['wins', 'draws', 'losses'] as const).map(
    (column) => `${rps.tally[column]} ${tally[column]} (${rps.percent(percent[column])})`,
  );
  return wrap([`${rps.tally.rounds} ${tally.rounds}`, ...counts].join(' · ')).join('\n');
}

export function rulesText({ words, wrap }: Terminal, mode: Mode): string[] {
  const gestures = GESTURES_OF[mode];
  return gestures
    .map((gesture) =>
      SENTENCES.filter(({ winner, loser }) => winner === gesture && gestures.includes(loser))
        .map((sentence) => `${words.rps.sentence(sentence)}.`)
        .join(' '),
    )
    .flatMap((line) => wrap(line));
}

export function proofText({ words, wrap }: Terminal, { match }: Table): string[] {
  const last = match.rounds.at(-1);
  const sealed = last && { gesture: last.computer, nonce: last.nonce };
  return [
    ...wrap(words.match.fairPlay),
    ...(sealed
      ? [
          ...wrap(words.match.lastSeal),
          `  ${sealOf(sealed)}`,
          ...wrap(words.match.checkIt),
          `  printf '${proofOf(sealed)}' | sha256sum`,
        ]
      : []),
    ...(match.seal ? [...wrap(words.match.nextSeal), `  ${match.seal}`] : []),
  ];
}

export function gestureText({ words }: Terminal, gesture: Gesture): string {
  return `${GESTURE_TABLE[gesture].emoji} ${words.rps.gestures[gesture]}`;
}

export function sealText({ words, paint, wrap }: Terminal, { match }: Table): string[] {
  return match.seal
    ? ['', ...wrap(words.match.sealed(match.tally.rounds + 1, match.seal.slice(0, SHORT_HEX))).map(paint.dim)]
    : [];
}
