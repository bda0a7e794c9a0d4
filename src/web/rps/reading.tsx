import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MatchSession } from '../../app/match-session.ts';
import { playerNameOf } from '../../app/players.ts';
import type { Habit } from '../../rps/habits.ts';
import { Button } from '../ui/button.tsx';
import { ConfirmDialog, Dialog } from '../ui/dialog.tsx';
import { toast } from '../ui/notices.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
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
  const [timesForgotten, setTimesForgotten] = useState(0);
  const reading = useLoaded(() => session.reading(), [timesForgotten]);
  const { player, match } = session;
  const words = duelWords.value;
  const lines = reading ? habitWords.value.reading(reading, rpsWords.value.gestures) : [];

  const forget = (name: string): Promise<void> =>
    attempt(async () => {
      await session.forget();
      setTimesForgotten((times) => times + 1);
      toast(words.match.forgotten(name));
    });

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
      {match.rounds.length > 0 && <ScoreChart rounds={match.rounds} />}
      {player === null ? (
        <p class="soft duel-footnote">{words.guestHasNoRecord}</p>
      ) : (
        <Button icon="trash" class="duel-forget" onClick={() => setAsking(true)}>
          {words.forget.action}
        </Button>
      )}
      {isAsking && player !== null && (
        <ConfirmDialog
          title={words.forget.confirm}
          action={words.forget.yes}
          onConfirm={() => void forget(playerNameOf(player))}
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
