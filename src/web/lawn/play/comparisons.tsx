import type { JSX } from 'preact';
import { type Answer, compareWin } from '../../../app/challenges.ts';
import type { LawnSession } from '../../../app/lawn-session.ts';
import { Icon } from '../../ui/icon.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { challengeWords } from '../../words.ts';
import { inOwnWorker } from '../../worker/in-worker.ts';

/** The best known win, beside the one just played. Its place is kept meanwhile, so that no button moves. */
export function BestKnown({ session }: { readonly session: LawnSession }): JSX.Element {
  const { level, verdict } = session;
  // The result is whole without it, so a worker that can't be fetched needs no message.
  const best = useLoaded(
    (signal) =>
      inOwnWorker((tasks) => tasks.bestKnownWin(level, session.movesPlayed()), { signal }).catch(() => undefined),
    [level],
  );
  return (
    <p class="best-known soft" aria-live="polite">
      {best && challengeWords.value.bestKnown(verdict, best, compareWin(verdict, best))}
    </p>
  );
}

export function ChallengeAnswer({ answer }: { readonly answer: Answer }): JSX.Element {
  return (
    <p class={`challenge-answer challenge-${answer.outcome} any-text`}>
      <Icon name={answer.outcome === 'beaten' ? 'trophy' : 'flag'} />
      {challengeWords.value.answer(answer)}
    </p>
  );
}
