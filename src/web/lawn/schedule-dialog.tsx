import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { ALL_LANES } from '../../lawn/board.ts';
import { type Batch, schedule } from '../../lawn/schedule.ts';
import type { State } from '../../lawn/state.ts';
import { ZombieArt } from '../art/zombies.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { gameWords, lawnWords } from '../words.ts';

/** A level may have thousands of batches, so they are shown this many at a time. */
const ROWS_AT_ONCE = 40;

/** Every zombie that is still to come, by turn and lane. */
export function ScheduleDialog({
  state,
  onClose,
}: {
  readonly state: State;
  readonly onClose: () => void;
}): JSX.Element {
  const [mostRows, setMostRows] = useState(ROWS_AT_ONCE);
  const rows = useMemo(
    () => schedule(state).flatMap(({ wave, batches }) => batches.map((batch) => ({ wave, batch }))),
    [state],
  );
  const waves = Map.groupBy(rows.slice(0, mostRows), ({ wave }) => wave);
  const words = lawnWords.value;
  return (
    <Dialog title={words.schedule.title} onClose={onClose} wide>
      {rows.length === 0 && <p>{words.schedule.none}</p>}
      {[...waves].map(([wave, batches]) => (
        <table key={wave} class="schedule">
          <caption>{words.wave(wave, state.level.waves.length)}</caption>
          <thead>
            <tr>
              <th scope="col">{words.schedule.when}</th>
              {ALL_LANES.map((y) => (
                <th key={y} scope="col">
                  {words.schedule.lane(y)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {batches.map(({ batch }) => (
              <BatchRow key={batch.waveTurn} {...batch} />
            ))}
          </tbody>
        </table>
      ))}
      {rows.length > mostRows && <Button onClick={() => setMostRows(mostRows * 2)}>{words.schedule.more}</Button>}
    </Dialog>
  );
}

function BatchRow({ waveTurn, inTurns, groups }: Batch): JSX.Element {
  const { lawn } = gameWords.value;
  return (
    <tr>
      <th scope="row">{inTurns === null ? lawnWords.value.schedule.waveTurn(waveTurn) : lawn.inTurns(inTurns)}</th>
      {ALL_LANES.map((y) => (
        <td key={y}>
          {groups
            .filter(({ lane }) => lane === y)
            .map((crowd) => (
              <span key={crowd.type} role="img" aria-label={lawn.crowd(crowd)} title={lawn.crowd(crowd)}>
                <ZombieArt type={crowd.type} />
                {crowd.count > 1 && `×${crowd.count}`}
              </span>
            ))}
        </td>
      ))}
    </tr>
  );
}
