import type { JSX } from 'preact';
import { winsNeededFor } from '../../rps/contest.ts';
import type { Tally } from '../../rps/tally.ts';
import { Figure, rosette } from '../art/parts.tsx';
import { Button } from '../ui/button.tsx';
import { duelWords, rpsWords } from '../words.ts';
import { Arm } from './hand.tsx';
import { OutcomeIcon } from './tally.tsx';
import { explainRound, type Round } from './words.ts';
import './stage.css';

const BURST = rosette(12, 50, 26);

export interface StageProps {
  readonly tally: Tally;
  readonly bestOf: number | null;
  /** The match has ended, perhaps short of its last round. */
  readonly ending?: false | { readonly again: JSX.Element; readonly onResult: () => void };
  readonly round: Round | undefined;
  /** Said of the round, in place of whether you won it. */
  readonly verdict?: string | undefined;
  readonly isShaking?: boolean;
  /** What is said while there is no round to show. */
  readonly call: readonly [heading: string, note?: string];
}

export function Stage({ tally, bestOf, ending, round: last, verdict, isShaking, call }: StageProps): JSX.Element {
  const round = isShaking ? undefined : last;
  const [heading, note] = isShaking ? [duelWords.value.shaking] : call;
  const isMatchPoint = !ending && Math.max(tally.wins, tally.losses) + 1 === winsNeededFor(bestOf);
  return (
    <div class="duel-stage" data-phase={isShaking ? 'shake' : (round?.result ?? 'ready')}>
      {/* New elements for each round, so that its animations start from the beginning. */}
      <div key={`${tally.rounds} ${isShaking}`} class="duel-scene">
        {(['player', 'computer'] as const).map((side) => (
          <div key={side} class={`duel-side duel-side-${side}`}>
            <Figure class="duel-burst" viewBox="-50 -50 100 100">
              <path d={BURST} stroke="none" />
            </Figure>
            <div class="duel-arm">
              <Arm gesture={round?.[side] ?? 'rock'} side={side} />
            </div>
          </div>
        ))}
        <div class="duel-call">
          <strong>{round ? explainRound(round) : heading}</strong>
          {round && (
            <span class={`duel-outcome duel-outcome-${round.result}`}>
              <OutcomeIcon result={round.result} />
              {verdict ?? rpsWords.value.outcomes[round.result]}
            </span>
          )}
          {!round && note && <span class="duel-outcome">{note}</span>}
        </div>
      </div>
      {isMatchPoint && <span class="duel-match-point">{duelWords.value.matchPoint}</span>}
      {ending && (
        <div class="row duel-over">
          {ending.again}
          <Button icon="flag" onClick={ending.onResult}>
            {duelWords.value.showResult}
          </Button>
        </div>
      )}
    </div>
  );
}
