import type { JSX } from 'preact';
import type { Duel } from '../../../app/club/duels.ts';
import { ok } from '../../../core/result.ts';
import type { Outcome } from '../../../rps/gestures.ts';
import { ScoreChart } from '../../rps/chart.tsx';
import { Finale } from '../../rps/finale.tsx';
import { href, navigate } from '../../shell/router.ts';
import { Button, LinkButton } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { duelWords } from '../../words.ts';
import { CLUB, duelAddress, NEW_DUEL } from '../addresses.ts';
import { useAction, useAnswer } from '../asking.ts';
import { member } from '../membership.ts';
import { Trouble, toastProblem } from '../trouble.tsx';
import { clubDuelWords, clubTerms, clubWords } from '../words.ts';
import { DuelHabits } from './duel-habits.tsx';
import { RivalArt } from './rival-art.tsx';
import { describeStoppage } from './words.ts';

interface ResultProps {
  readonly duel: Duel;
  readonly results: readonly Outcome[];
  readonly onClose: () => void;
}

export function DuelResult({ duel, results, onClose }: ResultProps): JSX.Element {
  const { id, status, rival, ratingChange } = duel;
  const rivalry = useAnswer(async (club) => (rival ? club.rivalry({ id }) : ok(undefined)), []);
  const words = clubDuelWords.value;
  const terms = clubTerms.value.duel;
  const { victory, defeat, match } = duelWords.value;
  const verdict = describeStoppage(duel) ?? match[status === 'won' ? 'won' : 'lost'](duel.wins, duel.losses);
  const title = status === 'won' ? victory : status === 'lost' ? defeat : words.standing.void;
  const ways = (
    <div class="duel-ways-on">
      {member.value ? (
        <LinkButton icon="plus" href={NEW_DUEL}>
          {words.newDuel}
        </LinkButton>
      ) : (
        <LinkButton icon="plus" href={href('club', 'join')}>
          {clubWords.value.join.title}
        </LinkButton>
      )}
      <LinkButton icon="flag" href={CLUB}>
        {clubWords.value.title}
      </LinkButton>
    </div>
  );
  if (!rival || !duel.started) {
    return (
      <Dialog title={title} onClose={onClose}>
        <p>{verdict}</p>
        {ways}
      </Dialog>
    );
  }
  return (
    <Dialog title={title} class={`duel-result duel-${status}`} wide onClose={onClose}>
      <div class="stack">
        <Finale winner={status === 'won' ? undefined : <RivalArt rival={status === 'lost' ? rival : null} />} />
        <p class="duel-final-score">
          <strong>{verdict}</strong>
          <span class="soft">{ratingChange === null ? words.unrated : words.ratingChange(ratingChange)}</span>
          <span class="soft club-record">{rivalry.value && terms.record(rival.name, rivalry.value)}</span>
        </p>
        <Rematch duel={duel} large />
        {ways}
      </div>
      <section class="stack">
        <h3>{terms.habits}</h3>
        <Trouble problem={rivalry.problem} />
        <DuelHabits rivalry={rivalry.value} mode={duel.mode} rival={rival} />
        {results.length > 0 && <ScoreChart rounds={results} rival={rival.name} />}
      </section>
    </Dialog>
  );
}

/** Offers a rematch, accepts one, or leads to the one that there is. */
export function Rematch({ duel, large }: { readonly duel: Duel; readonly large?: boolean }): JSX.Element | null {
  const { id, rival, rematch } = duel;
  const next = useAnswer(async (club) => (rematch ? club.duel({ id: rematch }) : ok(undefined)), [rematch]).value;
  const { run } = useAction(toastProblem);
  if (!rival || !duel.started) return null;
  const words = clubDuelWords.value.rematch;
  const isOffered = next?.status === 'playing' && !next.seated;
  const go = async (): Promise<void> => {
    const opened = next && !isOffered ? next : await run((club) => club.rematch({ id }));
    if (opened) navigate(duelAddress(opened.id));
  };
  return (
    <Button tone={isOffered ? 'sun' : 'primary'} icon="restart" large={large} autofocus={large} onClick={go}>
      <span aria-live="polite">{isOffered ? words.accept : next ? words.open : words.offer}</span>
    </Button>
  );
}
