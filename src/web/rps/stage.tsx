import type { ComponentChildren, JSX } from 'preact';
import { Figure, rosette } from '../art/parts.tsx';
import type { Duel } from './duel.ts';
import { Arm } from './hand.tsx';
import { OutcomeIcon } from './tally.tsx';
import { duelWords, explainRound, rpsWords } from './words.ts';
import './stage.css';

const BURST = rosette(12, 50, 26);

export function Stage({ duel, children }: { readonly duel: Duel; readonly children: ComponentChildren }): JSX.Element {
  const { tally, last, seal } = duel.shown.value;
  const isShaking = duel.isShaking.value;
  const round = isShaking ? undefined : last;
  const words = duelWords.value;
  const isMatchPoint = seal !== null && Math.max(tally.wins, tally.losses) + 1 === duel.session.match.winsNeeded;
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
          <strong>{round ? explainRound(round) : isShaking ? words.shaking : words.prompt}</strong>
          {round && (
            <span class={`duel-outcome duel-outcome-${round.result}`}>
              <OutcomeIcon result={round.result} />
              {rpsWords.value.outcomes[round.result]}
            </span>
          )}
          {!round && !isShaking && <span class="duel-outcome">{words.hasChosen}</span>}
        </div>
      </div>
      {isMatchPoint && <span class="duel-match-point">{words.matchPoint}</span>}
      {children}
    </div>
  );
}
