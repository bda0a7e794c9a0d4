import type { JSX } from 'preact';
import type { Sign } from '../../app/tactics/result.ts';
import { Icon } from '../ui/icon.tsx';
import { tacticWords } from '../words.ts';

const ICONS = { right: 'check', near: 'minus', wrong: 'close', hinted: 'hint', 'gave-up': 'flag' } as const;

/** Drawn, since a system may have no emoji. Each sign differs in more than its colour. */
export function Marks({ row }: { readonly row: readonly Sign[] }): JSX.Element {
  const { signs } = tacticWords.value;
  return (
    <span class="tactic-marks">
      {row.map((sign, move) => (
        <span key={move} class={`mark-${sign}`} role="img" aria-label={signs[sign]} title={signs[sign]}>
          <Icon name={ICONS[sign]} />
        </span>
      ))}
    </span>
  );
}
