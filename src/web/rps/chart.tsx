import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Outcome } from '../../rps/gestures.ts';
import { duelWords } from '../words.ts';

/** More than there are pixels to show them. */
const MOST_POINTS = 400;
/** Room above and below the line for the labels, as a multiple of the biggest lead. */
const HEADROOM = 1.5;

const GAINS = { win: 1, draw: 0, lose: -1 };

interface Leads {
  /** SVG points: a round across, and the player's lead up. */
  readonly points: string;
  readonly best: number;
  readonly worst: number;
}

function leadsOf(rounds: readonly Outcome[]): Leads {
  const stride = Math.ceil(rounds.length / MOST_POINTS);
  const points = ['0,0'];
  let [lead, best, worst] = [0, 0, 0];
  for (const [index, result] of rounds.entries()) {
    lead += GAINS[result];
    best = Math.max(best, lead);
    worst = Math.max(worst, -lead);
    if ((rounds.length - 1 - index) % stride === 0) points.push(`${index + 1},${-lead}`);
  }
  return { points: points.join(' '), best, worst };
}

interface ChartProps {
  readonly rounds: readonly Outcome[];
  /** The other side's name, unless it is the computer. */
  readonly rival?: string | undefined;
}

/** The player's wins less their losses, through a match of at least one round. */
export function ScoreChart({ rounds, rival }: ChartProps): JSX.Element {
  const { length } = rounds;
  const { points, best, worst } = useMemo(() => leadsOf(rounds), [rounds, length]);
  const words = duelWords.value;
  const reach = HEADROOM * Math.max(best, worst, 1);
  const half = (name: string, top: number): JSX.Element => (
    <svg class={name} viewBox={`0 ${top} ${length} ${reach}`} preserveAspectRatio="none" aria-hidden="true">
      <polygon points={`${points} ${length},0`} />
      <polyline points={points} />
    </svg>
  );
  return (
    <figure class="duel-chart">
      <figcaption>{words.chart.title}</figcaption>
      <div class="duel-plot" aria-hidden="true">
        {half('outcome-win', -reach)}
        {half('outcome-lose', 0)}
        <span>{words.chart.ahead}</span>
        <span>{words.chart.behind(rival)}</span>
      </div>
      <p class="soft">{words.chart.summary(length, best, worst, rival)}</p>
    </figure>
  );
}
