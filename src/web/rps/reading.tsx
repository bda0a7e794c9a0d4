import type { JSX } from 'preact';
import type { MatchSession } from '../../app/match-session.ts';
import { changeStore } from '../attempt.ts';
import { Unreadable } from '../store/unreadable.tsx';
import { useStored } from '../store/use-stored.ts';
import { Button } from '../ui/button.tsx';
import { askFirst } from '../ui/dialog.tsx';
import { toast } from '../ui/notices.tsx';
import { duelWords, nameOf } from '../words.ts';
import { ScoreChart } from './chart.tsx';
import { Habits } from './habits.tsx';
import { Portrait } from './portraits.tsx';
import './dialogs.css';

/** "How it read you": the player's habits, the course of the match, and the way to be forgotten. */
export function Reading({ session }: { readonly session: MatchSession }): JSX.Element {
  const stored = useStored((keeping) => session.reading(keeping), []);
  const reading = stored?.ok ? stored.value : undefined;
  const { player, match } = session;
  const words = duelWords.value;
  const chart = match.results.length > 0 && <ScoreChart rounds={match.results} />;

  const warning = { title: words.forget.confirm, text: words.forget.about, action: words.forget.yes };
  const forget = (): Promise<void> =>
    changeStore(async () => {
      await session.forget();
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
      <Button icon="trash" class="duel-forget" onClick={() => askFirst(warning, forget)}>
        {words.forget.action}
      </Button>
    </>
  );
}
