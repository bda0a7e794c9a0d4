import type { JSX } from 'preact';
import { OUTCOMES, type Outcome } from '../../rps/gestures.ts';
import { percentages, type Tally } from '../../rps/tally.ts';
import { language } from '../shell/settings.ts';
import { Icon } from '../ui/icon.tsx';
import { gameWords } from '../words.ts';
import './tally.css';

const LOOKS = {
  win: { icon: 'check', column: 'wins' },
  draw: { icon: 'minus', column: 'draws' },
  lose: { icon: 'close', column: 'losses' },
} as const;

export function OutcomeIcon({ result }: { readonly result: Outcome }): JSX.Element {
  return (
    <span class={`outcome-icon outcome-${result}`}>
      <Icon name={LOOKS[result].icon} />
    </span>
  );
}

/** Rounds, and the wins, draws and losses among them. */
export function TallyView({ tally }: { readonly tally: Tally }): JSX.Element {
  const words = gameWords.value.rps;
  const percent = percentages(tally);
  return (
    <dl class="tally">
      <div>
        <dt>{words.tally.rounds}</dt> <dd class="tally-count">{tally.rounds.toLocaleString(language.value)}</dd>
      </div>
      {OUTCOMES.map((result) => {
        const { column } = LOOKS[result];
        return (
          <div key={result} class={`outcome-${result}`} style={{ '--share': `${percent[column]}%` }}>
            <dt>
              <OutcomeIcon result={result} />
              {words.tally[column]}
            </dt>{' '}
            <dd class="tally-count">{tally[column].toLocaleString(language.value)}</dd>{' '}
            <dd class="tally-percent">{words.percent(percent[column])}</dd>
          </div>
        );
      })}
    </dl>
  );
}
