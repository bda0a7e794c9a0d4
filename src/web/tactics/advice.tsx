import { useState } from 'preact/hooks';
import type { Stranger } from '../../app/tactics/lessons.ts';
import { rowsOf } from '../../app/tactics/result.ts';
import type { TacticSession } from '../../app/tactics/session.ts';
import { lessonText, outcomeText, ratingText, strangerText } from '../../i18n/tactics.ts';
import { isSameTile, type Tile } from '../../lawn/board.ts';
import type { Advice } from '../lawn/play/advice.tsx';
import { describeProblem, gameWords, lawnWords, tacticWords } from '../words.ts';
import type { TacticController } from './controller.ts';
import { Marks } from './marks.tsx';

/** With what it is about: a tile, or a seed packet. */
export interface Pointer extends Advice {
  readonly tile?: Tile | undefined;
  readonly packet?: string | undefined;
}

/** The one thing that is most worth saying now, if any is. */
export function useTacticAdvice(game: TacticController, showResult: () => void): Pointer | undefined {
  const [read, setRead] = useState(0);
  const { session } = game;
  const { state, isFleeting } = game.stage.scene.value;
  const answer = game.answer.value;
  const words = tacticWords.value;

  if (isFleeting) return undefined;
  if (answer?.kind === 'refused') return { text: describeProblem(answer.problem) };
  if (answer?.kind === 'empty-handed') return { text: lawnWords.value.answers['empty-handed'] };
  if (answer?.kind === 'hint') {
    const { move, isExact } = answer.hint;
    const offer = isExact ? { label: lawnWords.value.doIt, take: () => game.play(move) } : undefined;
    return {
      text: words.hint(answer.hint),
      tile: isExact && move.kind !== 'skip' ? move : undefined,
      ...(offer && { offer }),
    };
  }
  if (state.status === 'lost') return failure(game);
  if (session.outcome) {
    return {
      text: outcomeText(tacticWords.value, session).join(' '),
      offer: { label: words.seeResult, take: showResult },
    };
  }

  const aim = game.aim.value;
  const aimedAt = session.strangers.find(({ tile }) => aim && tile && isSameTile(tile, aim));
  if (state.turn > 0) return session.canPreview ? undefined : { text: words.oneMoreMove };
  if (aimedAt && game.tool.value === null) return introduction(aimedAt);
  const notes = briefing(session);
  const note = notes[read];
  if (!note || notes.length === 1) return notes[0];
  return { ...note, offer: { label: words.gotIt, take: () => setRead(read + 1) } };
}

/** The goal, then whatever the player has yet to be told, a note at a time. */
function briefing(session: TacticSession): Pointer[] {
  const goal = tacticWords.value.goal(session.puzzle.tactic.line.length);
  return [
    { text: goal },
    ...session.strangers.map(introduction),
    ...lessonText(tacticWords.value, session).map((text) => ({ text })),
  ];
}

function introduction(stranger: Stranger): Pointer {
  const { type, tile } = stranger;
  return {
    text: strangerText(tacticWords.value, gameWords.value.lawn, stranger),
    tile,
    packet: tile ? undefined : type,
  };
}

function failure(game: TacticController): Pointer {
  const { session } = game;
  const { intruder, state, isRated, record } = session;
  const words = tacticWords.value;
  const row = (session.date && !session.outcome && rowsOf(session).at(-1)) || [];
  const sentences = [
    ...(intruder ? [words.gotThrough(intruder, state.turn)] : []),
    ...row.map((sign, index) => words.markOf(index + 1, words.signs[sign])),
    ...(isRated && record.length === 1 ? [`${ratingText(tacticWords.value, session)}.`] : []),
  ];
  const text = (
    <>
      {row.length > 0 && <Marks row={row} />} {sentences.join(' ')}
    </>
  );
  return { text, tile: intruder, offer: { label: words.tryAgain, take: () => game.restart() } };
}
