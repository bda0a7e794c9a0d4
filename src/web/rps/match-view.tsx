import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { MatchSession } from '../../app/match-session.ts';
import { useGameAddress, useTitle } from '../shell/router.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { useShortcuts } from '../ui/input.ts';
import { duelWords, habitWords } from '../words.ts';
import { Arena } from './arena.tsx';
import { Duel } from './duel.ts';
import { History } from './history.tsx';
import { NEW_MATCH, showMatch } from './open-match.ts';
import { useHurry } from './pacer.ts';
import { Reading } from './reading.tsx';
import { PlayAgain, ResultDialog } from './result-dialog.tsx';
import { sidesOf } from './scoreboard.tsx';
import { ProofDialog, SealBar } from './seal.tsx';
import { Statistics } from './statistics.tsx';
import { Throws } from './throws.tsx';
import './match.css';

type Panel = { readonly name: 'reading' | 'result' } | { readonly name: 'proof'; readonly index: number };

interface MatchViewProps {
  readonly session: MatchSession;
  /** Changes whenever the session has caught up with the store. */
  readonly checked: unknown;
}

export function MatchView({ session, checked }: MatchViewProps): JSX.Element {
  const duel = useMemo(() => new Duel(session), [session]);
  const [panel, setPanel] = useState<Panel>();
  const shown = duel.shown.value;
  const status = duel.status.value;
  const words = duelWords.value;
  const sides = sidesOf(session);
  const title = words.match.versus(sides.left.name, sides.right.name);

  const close = (): void => setPanel(undefined);
  const openReading = (): void => setPanel({ name: 'reading' });
  const openResult = (): void => setPanel({ name: 'result' });
  const openProof = (index = duel.shown.value.tally.rounds - 1): void => setPanel({ name: 'proof', index });

  useTitle(title);
  useHurry(duel.pacer);
  // A match that is deleted while it is open is stored anew by its next round, under another id.
  const follow = (): void => {
    if (!session.isPlayerRemoved) showMatch(session, { replace: true });
  };
  useGameAddress('rps', session, follow, [session.match.tally.rounds]);
  useLayoutEffect(() => duel.follow(), [checked]);
  useShortcuts({ h: openReading, f: () => openProof() });
  useLayoutEffect(() => {
    if (status !== 'playing') openResult();
  }, [status]);

  return (
    <div class="duel">
      <Arena
        title={title}
        {...session.setup}
        {...sides}
        tally={shown.tally}
        round={shown.last}
        isShaking={duel.isShaking.value}
        call={status === 'playing' ? [words.prompt, words.hasChosen] : [words.match.throwsForgotten]}
        ending={status !== 'playing' && { again: <PlayAgain setup={session.setup} />, onResult: openResult }}
      >
        <Throws mode={session.setup.mode} isClosed={shown.seal === null} onThrow={(gesture) => duel.play(gesture)} />
        <SealBar duel={duel} onProof={() => openProof()} />
      </Arena>
      <Statistics session={session} tally={shown.tally} />
      <div class="duel-tools">
        <Button icon="eye" aria-keyshortcuts="h" onClick={openReading}>
          {habitWords.value.title}
        </Button>
        <LinkButton icon="plus" href={NEW_MATCH}>
          {words.newMatch}
        </LinkButton>
      </div>
      <History match={session.match} count={shown.tally.rounds} onChoose={openProof} />
      {panel?.name === 'reading' && (
        <Dialog title={habitWords.value.title} class="duel-reading-dialog" wide onClose={close}>
          <Reading session={session} />
        </Dialog>
      )}
      {panel?.name === 'result' && <ResultDialog session={session} onClose={close} />}
      {panel?.name === 'proof' && <ProofDialog match={session.match} index={panel.index} onClose={close} />}
    </div>
  );
}
