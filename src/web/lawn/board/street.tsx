import type { JSX } from 'preact';
import { ALL_LANES, COLUMNS } from '../../../lawn/board.ts';
import { type ScheduledWave, upcomingWave } from '../../../lawn/schedule.ts';
import type { State } from '../../../lawn/state.ts';
import { ZombieArt } from '../../art/zombies.tsx';
import { Icon } from '../../ui/icon.tsx';
import { standOn } from './place.ts';

const MOST_SHOWN = 2;

/** Who waits at the end of each lane, and for how many turns; or, once a wave is all in, who opens the next. */
export function Street({ state }: { readonly state: State }): JSX.Element {
  const wave = upcomingWave(state);
  return <>{wave && ALL_LANES.map((y) => <Queue key={y} y={y} {...wave} />)}</>;
}

function Queue({ y, wave, batches }: ScheduledWave & { readonly y: number }): JSX.Element | null {
  const batch = batches.find(({ groups }) => groups.some(({ lane }) => lane === y));
  if (!batch) return null;
  const groups = batch.groups.filter(({ lane }) => lane === y);
  const count = groups.reduce((sum, group) => sum + group.count, 0);
  const { inTurns } = batch;
  return (
    <div class={`on-tile queue ${inTurns === 1 ? 'queue-due' : ''}`} style={standOn({ x: COLUMNS, y })}>
      {groups.slice(0, MOST_SHOWN).map(({ type }) => (
        <div key={type} class="sprite">
          <ZombieArt type={type} />
        </div>
      ))}
      <span class="queue-time">
        <Icon name={inTurns === null ? 'flag' : 'clock'} />
        {inTurns ?? wave}
      </span>
      {count > 1 && <span class="crowd">×{count}</span>}
    </div>
  );
}
