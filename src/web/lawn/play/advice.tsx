import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { targetOf } from '../../../app/challenges.ts';
import type { LawnSession } from '../../../app/lawn-session.ts';
import { PlantArt } from '../../art/plants.tsx';
import { shellWords } from '../../shell/words.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { oncePerDoubleClick } from '../../ui/input.ts';
import { challengeWords, describeProblem, gameWords, lawnWords, solverWords } from '../../words.ts';
import { focusTile } from '../board/tiles.tsx';
import { describeEnding } from '../describe.ts';
import { Note } from '../note.tsx';
import { tipOf } from '../titles.ts';
import { isTaught, lessonFor } from './coach.ts';
import type { Answer, Controller } from './controller.ts';

interface Offer {
  readonly label: string;
  readonly take: () => void;
  /** Called when the pointer comes over it. */
  readonly preview?: () => void;
  readonly isAside?: boolean;
}

export interface Advice {
  readonly text: ComponentChildren;
  readonly offer?: Offer;
}

function adviceOn(answer: Answer, game: Controller): Advice {
  const words = lawnWords.value;
  const { lawn } = gameWords.value;
  switch (answer.kind) {
    case 'refused':
      return { text: describeProblem(answer.problem) };
    case 'waited':
      return { text: lawn.waited(answer.wait) };
    case 'searching':
      return {
        text: words.searching,
        offer: { label: shellWords.value.cancel, take: () => game.dismiss(), isAside: true },
      };
    case 'hint': {
      const { move, reason } = answer;
      return {
        text: `${words.hintedMove(move, lawn.plants)} ${solverWords.value.hintReason(reason, lawn)}`,
        offer: { label: words.doIt, take: () => game.play(move), preview: () => game.preview(move) },
      };
    }
    case 'no-win':
      if (game.session.source.kind === 'endless') return { text: gameWords.value.endless.noHints };
      return { text: words.answers['no-win'], offer: { label: words.review, take: () => void game.review() } };
    case 'review':
      return {
        text: words.reviewed(answer.review.turn),
        offer: { label: words.retryFrom(answer.review.turn), take: () => game.retryFrom(answer.review) },
      };
    default:
      return { text: words.answers[answer.kind] };
  }
}

/** A friend's challenge, and the level's tip. */
function openingWords(session: LawnSession): string {
  const target = targetOf(session.source);
  return [target && challengeWords.value.invitation(target), tipOf(session)].filter(Boolean).join(' ');
}

/** The one thing that is most worth saying now, if any is. */
export function useAdvice(game: Controller, showResult: () => void): Advice | undefined {
  const { state, isFleeting } = game.stage.scene.value;
  const finish = useMemo(() => game.session.finishOffer, [game.session.state]);
  const answer = game.answer.value;
  const words = lawnWords.value;
  const lesson = lessonFor(game);
  const tip = state.turn === 0 ? openingWords(game.session) : undefined;

  if (isFleeting) return undefined;
  if (answer && answer.kind !== 'waited') return adviceOn(answer, game);
  if (state.status !== 'playing')
    return { text: describeEnding(state), offer: { label: words.result, take: showResult } };
  if (lesson) {
    const take = (): void => {
      isTaught.value = true;
    };
    const text = tip && lesson === 'pick' ? `${tip} ${words.lessons.pick}` : words.lessons[lesson];
    return { text, offer: { label: words.skipLessons, take, isAside: true } };
  }
  if (finish && !tip) {
    return {
      text: gameWords.value.lawn.finishOffer(finish),
      offer: { label: words.finish, take: () => game.finish() },
    };
  }
  if (answer) return adviceOn(answer, game);
  return tip ? { text: tip } : undefined;
}

const ADVISER = <PlantArt type="sunflower" />;

interface AdviceNoteProps {
  readonly advice: Advice | undefined;
  readonly answer?: Answer | undefined;
  readonly scene: number;
}

export function AdviceNote({ advice, answer, scene }: AdviceNoteProps): JSX.Element {
  const words = lawnWords.value;
  const take = (event: MouseEvent): void => {
    advice?.offer?.take();
    // The button is about to go, and would take the keyboard's place with it.
    if (event.detail === 0) focusTile();
  };
  // Kept in the page while it has nothing to say, since a live region must be there before its words are.
  return (
    <div class={advice ? 'advice' : 'advice visually-hidden'}>
      {ADVISER}
      <Note label={words.advice} scene={scene} isLive>
        {advice?.text}
      </Note>
      {answer?.kind === 'searching' && <progress aria-label={words.searching} value={answer.fraction} />}
      {advice?.offer?.isAside && <IconButton icon="close" label={advice.offer.label} onClick={take} />}
      {advice?.offer && !advice.offer.isAside && (
        <Button tone="primary" onClick={oncePerDoubleClick(take)} onPointerEnter={advice.offer.preview}>
          {advice.offer.label}
        </Button>
      )}
    </div>
  );
}
