import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MatchSession } from '../../app/match-session.ts';
import type { Habit } from '../../rps/habits.ts';
import { nameOf } from '../shell/attempt-words.ts';
import { Unreadable } from '../store/unreadable.tsx';
import { useStored } from '../store/use-stored.ts';
import { readStoreAgain } from '../store/version.ts';
import { Button } from '../ui/button.tsx';
import { ConfirmDialog, Dialog } from '../ui/dialog.tsx';
import { toast } from '../ui/notices.tsx';
import { attempt } from './attempt.ts';
import { ScoreChart } from './chart.tsx';
import { Portrait } from './portraits.tsx';
import { duelWords, habitWords, rpsWords } from './words.ts';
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
  const lines = reading ? habitWords.value.reading(reading, rpsWords.value.gestures) : [];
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
      <div class="duel-habits">
        <Portrait opponent="mindreader" />
        <ul class="plain-list stack" aria-busy={!reading}>
          {lines.map((line, index) => (
            <li key={line}>
              {line}
              {reading?.kind === 'habits' && <HabitBar habit={reading.habits[index]} />}
            </li>
          ))}
        </ul>
      </div>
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

/** How often a habit was followed, with a notch where chance would be. Its sentence gives the same figures. */
function HabitBar({ habit }: { readonly habit: Habit | undefined }): JSX.Element | null {
  if (!habit) return null;
  const share = (count: number): string => `${(100 * count) / habit.outOf}%`;
  return <span class="duel-habit-bar" style={{ '--times': share(habit.times), '--chance': share(habit.byChance) }} />;
}
