import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PlayedRound, ReadonlyMatch } from '../../rps/match.ts';
import { proofOf, sealOf } from '../../rps/seal.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { copyText } from '../ui/files.ts';
import { Icon } from '../ui/icon.tsx';
import { useShortcuts } from '../ui/input.ts';
import { toast } from '../ui/notices.tsx';
import { duelWords, rpsWords } from '../words.ts';
import type { Duel } from './duel.ts';
import { sealSeenBefore } from './sitting.ts';

const SHORT_HEX = 8;

interface Check {
  /** `unseen` is a round whose seal this tab has no record of, so that there is nothing to compare with. */
  readonly verdict: 'good' | 'broken' | 'unseen';
  readonly seal: string;
  readonly text: string;
}

/** Hashes what was revealed after a round, and compares that with the seal that was given before it. */
function checkSeal({ computer, nonce }: PlayedRound, index: number): Check {
  const worked = sealOf({ gesture: computer, nonce });
  const seen = sealSeenBefore(nonce);
  const verdict = seen === undefined ? 'unseen' : seen === worked ? 'good' : 'broken';
  const seal = seen ?? worked;
  const text = duelWords.value.seal[verdict](index + 1, seal.slice(0, SHORT_HEX), rpsWords.value.gestures[computer]);
  return { verdict, seal, text };
}

export function SealBar({ duel, onProof }: { readonly duel: Duel; readonly onProof: () => void }): JSX.Element {
  const [proven, setProven] = useState<PlayedRound>();
  const { seal, last } = duel.shown.value;
  const words = duelWords.value.seal;
  const check = (): void => {
    const { last: round, tally } = duel.shown.value;
    if (!round) return;
    const { verdict, text } = checkSeal(round, tally.rounds - 1);
    if (verdict === 'good') setProven(round);
    toast(text, verdict === 'broken' ? 'problem' : 'done');
  };
  useShortcuts({ c: check });
  const isProven = last !== undefined && last === proven;
  return (
    <div class="duel-seal">
      <Button icon="lock" title={words.title} aria-keyshortcuts="f" onClick={onProof}>
        {seal ? (
          <span>
            {words.short} <code>{seal.slice(0, SHORT_HEX)}</code>
          </span>
        ) : (
          words.title
        )}
      </Button>
      <Button
        tone={isProven ? 'primary' : 'plain'}
        icon={isProven ? 'check' : 'search'}
        aria-keyshortcuts="c"
        aria-disabled={!last}
        onClick={check}
      >
        {isProven ? words.checked : words.check}
      </Button>
    </div>
  );
}

interface ProofProps {
  readonly match: ReadonlyMatch;
  /** The round to prove, from 0; -1 before the first. */
  readonly index: number;
  readonly onClose: () => void;
}

export function ProofDialog({ match, index, onClose }: ProofProps): JSX.Element {
  const words = duelWords.value;
  const round = match.roundAt(index);
  return (
    <Dialog title={words.seal.title} class="duel-proof" wide onClose={onClose}>
      <p>{words.match.fairPlay}</p>
      {round && <Proof round={round} index={index} />}
      {!round && index >= 0 && <p>{words.seal.forgotten(index + 1)}</p>}
      {match.seal && (
        <div>
          <h3>{words.match.nextSeal}</h3>
          <code>{match.seal}</code>
        </div>
      )}
    </Dialog>
  );
}

function Proof({ round, index }: { readonly round: PlayedRound; readonly index: number }): JSX.Element {
  const words = duelWords.value;
  const { verdict, seal, text } = checkSeal(round, index);
  const command = `printf '${proofOf({ gesture: round.computer, nonce: round.nonce })}' | sha256sum`;
  return (
    <>
      <p class={`duel-verdict duel-verdict-${verdict}`}>
        <Icon name={({ good: 'check', broken: 'warning', unseen: 'help' } as const)[verdict]} />
        {text}
      </p>
      <div>
        <h3>{words.seal.sealedWith(index + 1)}</h3>
        <code>{seal}</code>
      </div>
      <div>
        <h3>{words.match.checkIt}</h3>
        <div class="row">
          <code class="grow">{command}</code>
          <IconButton icon="copy" label={words.seal.copy} onClick={() => void copyText(command)} />
        </div>
      </div>
    </>
  );
}
