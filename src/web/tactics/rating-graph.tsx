import type { JSX } from 'preact';
import { tacticWords } from '../words.ts';

/** The scale ends on multiples of this. */
const STEP = 100;

/** The rating after each rated tactic. It stretches to its box, while its line and labels keep their size. */
export function RatingGraph({ history }: { readonly history: readonly number[] }): JSX.Element {
  const least = STEP * Math.floor((history.reduce((a, b) => Math.min(a, b)) - 1) / STEP);
  const most = STEP * Math.ceil((history.reduce((a, b) => Math.max(a, b)) + 1) / STEP);
  const last = history.length - 1;
  const points = history.map((rating, index) => `${index},${most - rating}`).join(' ');
  return (
    <div
      class="rating-graph"
      role="img"
      aria-label={tacticWords.value.graph(history[0] ?? 0, history[last] ?? 0, last)}
    >
      <span>{most}</span>
      <svg viewBox={`0 0 ${last} ${most - least}`} preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,${most - least} ${points} ${last},${most - least}`} />
        <polyline points={points} />
      </svg>
      <span>{least}</span>
    </div>
  );
}
