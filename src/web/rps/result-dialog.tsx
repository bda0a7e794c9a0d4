import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MatchSession } from '../../app/match-session.ts';
import type { MatchSetup } from '../../app/stored-match.ts';
import { href } from '../shell/router.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { duelWords, habitWords } from '../words.ts';
import { Finale } from './finale.tsx';
import { NEW_MATCH, startMatch } from './open-match.ts';
import { Portrait } from './portraits.tsx';
import { Reading } from './reading.tsx';
import { explainRound } from './words.ts';

interface ResultProps {
  readonly session: MatchSession;
  readonly onClose: () => void;
}

export function ResultDialog({ session, onClose }: ResultProps): JSX.Element {
  const { status, tally, rounds } = session.match;
  const words = duelWords.value;
  const isWon = status === 'won';
  const last = rounds.at(-1);
  return (
    <Dialog title={isWon ? words.victory : words.defeat} class={`duel-result duel-${status}`} wide onClose={onClose}>
      <div class="stack">
        <Finale winner={isWon ? undefined : <Portrait opponent={session.setup.opponent} />} />
        <p class="duel-final-score">
          <strong>{words.match[isWon ? 'won' : 'lost'](tally.wins, tally.losses)}</strong>
          {last && <span class="soft">{explainRound(last)}</span>}
        </p>
        <PlayAgain setup={session.setup} large />
        <div class="duel-ways-on">
          <LinkButton href={NEW_MATCH}>{words.changeMatch}</LinkButton>
          <LinkButton icon="trophy" href={href('leaderboard')}>
            {words.leaderboard}
          </LinkButton>
        </div>
      </div>
      <section class="stack">
        <h3>{habitWords.value.title}</h3>
        <Reading session={session} />
      </section>
    </Dialog>
  );
}

export function PlayAgain({ setup, large }: { readonly setup: MatchSetup; readonly large?: boolean }): JSX.Element {
  const [isStarting, setStarting] = useState(false);
  const start = (): void => {
    setStarting(true);
    if (!isStarting) void startMatch(setup);
  };
  return (
    <Button tone="primary" icon="restart" large={large} autofocus={large} onClick={start}>
      {duelWords.value.playAgain}
    </Button>
  );
}
