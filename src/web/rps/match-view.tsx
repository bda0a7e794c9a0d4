import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { MatchSession } from '../../app/match-session.ts';
import { GESTURES_OF } from '../../rps/gestures.ts';
import { nameOf } from '../shell/attempt-words.ts';
import { useGameAddress, useTitle } from '../shell/router.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { oncePerDoubleClick, useShortcuts } from '../ui/input.ts';
import { Duel } from './duel.ts';
import { Hand } from './hand.tsx';
import { History } from './history.tsx';
import { NEW_MATCH, showMatch } from './open-match.ts';
import { ReadingDialog } from './reading.tsx';
import { PlayAgain, ResultDialog } from './result-dialog.tsx';
import { Rules } from './rules.tsx';
import { Scoreboard } from './scoreboard.tsx';
import { ProofDialog, SealBar } from './seal.tsx';
import { Stage } from './stage.tsx';
import { Statistics } from './statistics.tsx';
import { duelWords, habitWords, rpsWords } from './words.ts';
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
  const title = words.match.versus(nameOf(session.player), rpsWords.value.opponents[session.setup.opponent].name);

  const close = (): void => setPanel(undefined);
  const openReading = (): void => setPanel({ name: 'reading' });
  const openResult = (): void => setPanel({ name: 'result' });
  const openProof = (index = duel.shown.value.tally.rounds - 1): void => setPanel({ name: 'proof', index });

  useTitle(title);
  useHurry(duel);
  useAddress(session, session.match.tally.rounds);
  useLayoutEffect(() => duel.follow(), [checked]);
  useShortcuts({ h: openReading, f: () => openProof() });
  useLayoutEffect(() => {
    if (status !== 'playing') openResult();
  }, [status]);

  return (
    <div class="duel">
      <h1 class="visually-hidden">{title}</h1>
      <div class="duel-arena">
        <Scoreboard player={session.player} setup={session.setup} match={session.match} tally={shown.tally} />
        <Stage
          tally={shown.tally}
          winsNeeded={session.match.winsNeeded}
          round={shown.last}
          isShaking={duel.isShaking.value}
          call={status === 'playing' ? [words.prompt, words.hasChosen] : [words.match.throwsForgotten]}
        >
          {status !== 'playing' && (
            <div class="row duel-over">
              <PlayAgain setup={session.setup} />
              <Button icon="flag" onClick={openResult}>
                {words.showResult}
              </Button>
            </div>
          )}
        </Stage>
        <Throws duel={duel} />
        <SealBar duel={duel} onProof={() => openProof()} />
      </div>
      <Rules mode={session.setup.mode} round={duel.isShaking.value ? undefined : shown.last} />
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
      {panel?.name === 'reading' && <ReadingDialog session={session} onClose={close} />}
      {panel?.name === 'result' && <ResultDialog session={session} onClose={close} />}
      {panel?.name === 'proof' && <ProofDialog match={session.match} index={panel.index} onClose={close} />}
    </div>
  );
}

function Throws({ duel }: { readonly duel: Duel }): JSX.Element {
  const group = useRef<HTMLFieldSetElement>(null);
  const gestures = GESTURES_OF[duel.session.setup.mode];
  const isOver = duel.shown.value.seal === null;
  useShortcuts(Object.fromEntries(gestures.map((gesture, index) => [index + 1, () => duel.play(gesture)])));
  useLayoutEffect(() => {
    // The button that began the match is gone, so the keyboard goes on from here.
    group.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return (
    <fieldset ref={group} class="duel-throws" tabIndex={-1} aria-label={duelWords.value.yourThrow}>
      {gestures.map((gesture, index) => (
        <Button
          key={gesture}
          aria-keyshortcuts={String(index + 1)}
          aria-disabled={isOver}
          onClick={oncePerDoubleClick(() => duel.play(gesture))}
        >
          <span class="duel-key" aria-hidden="true">
            <kbd>{index + 1}</kbd>
          </span>
          <Hand gesture={gesture} />
          {rpsWords.value.gestures[gesture]}
        </Button>
      ))}
    </fieldset>
  );
}

/** Any input cuts an animation short, but for the tail of the one that began it: a held key or a double click. */
function useHurry(duel: Duel): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('keydown', (event) => event.repeat || duel.hurry(), options);
    addEventListener('click', (event) => event.detail === 2 || duel.hurry(), options);
    return () => {
      listening.abort();
      duel.leave();
    };
  }, [duel]);
}

/** A match that is deleted while it is open is stored anew by its next round, under another id. */
function useAddress(session: MatchSession, rounds: number): void {
  const follow = (): void => {
    if (!session.isPlayerRemoved) showMatch(session, { replace: true });
  };
  useGameAddress('rps', () => session.kept().then(() => session.id), follow, [rounds]);
}
