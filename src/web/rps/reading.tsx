import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MatchSession } from '../../app/match-session.ts';
import { Unreadable } from '../store/unreadable.tsx';
import { useStored } from '../store/use-stored.ts';
import { readStoreAgain } from '../store/version.ts';
import { Button } from '../ui/button.tsx';
import { ConfirmDialog, Dialog } from '../ui/dialog.tsx';
import { toast } from '../ui/notices.tsx';
import { duelWords, habitWords, nameOf } from '../words.ts';
import { attempt } from './attempt.ts';
import { ScoreChart } from './chart.tsx';
import { Habits } from './habits.tsx';
import { Portrait } from './portraits.tsx';
import './dialogs.css';

export function ReadingDialog({
  session,
  onClose,
}: {
  readonly session: MatchSession;
  readonly onClose: () => void;
}): JSX.Element {
  return (
    <Dialog title={habitWords.value.title} class="duel-reading-dialog" wide onClose={onClose}>
      <Reading session={session} />
    </Dialog>
  );
}

/** "How it read you": the player's habits, the course of the match, and the way to be forgotten. */
export function Reading({ session }: { readonly session: MatchSession }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const stored = useStored((keeping) => session.reading(keeping), []);
  const reading = stored?.ok ? stored.value : undefined;
  const { player, match } = session;
  const words = duelWords.value;
  const chart = match.results.length > 0 && <ScoreChart rounds={match.results} />;

  const forget = (): Promise<void> =>
    attempt(async () => {
      await session.forget();
      readStoreAgain();
      toast(words.match.forgotten(nameOf(player)));
    });

  if (stored?.ok === false) {
    return (
      <>
        <Unreadable problem={stored.error} />
        {chart}
      </>
    );
  }
  return (
    <>
      <Habits reading={reading} art={<Portrait opponent="mindreader" />} />
      {chart}
      {player === null && <p class="soft duel-footnote">{words.guestHasNoRecord}</p>}
      <Button icon="trash" class="duel-forget" onClick={() => setAsking(true)}>
        {words.forget.action}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={words.forget.confirm}
          action={words.forget.yes}
          onConfirm={() => void forget()}
          onClose={() => setAsking(false)}
        >
          {words.forget.about}
        </ConfirmDialog>
      )}
    </>
  );
}
