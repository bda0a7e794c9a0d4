import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { DraftWave } from '../../app/draft/draft.ts';
import { entriesOf, setWaveCount, zombiesInWave } from '../../app/draft/waves.ts';
import { LEVEL_LIMITS } from '../../lawn/level/level.ts';
import { ZombieArt } from '../art/zombies.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { builderWords } from '../workshop-words.ts';
import { draft, showWave, view, waveIndex } from './editor.ts';
import { DraftField, MistakeNote, WaveSizeField } from './fields.tsx';
import { huddleWords } from './huddle.tsx';
import { NumberField } from './number-field.tsx';

const WAVES_A_PAGE = 10;
/** The most zombies that a wave's parade shows. */
const PARADE = 20;

/** A name, a number of waves and the size of each: all that a classic level has. */
export function SimpleView(): JSX.Element {
  const words = builderWords.value;
  const { waves, waveCount } = draft.value;
  const first = waveIndex.value - (waveIndex.value % WAVES_A_PAGE);
  const shown = waves.slice(first, first + WAVES_A_PAGE);
  return (
    <section class="panel stack" aria-label={words.views.simple}>
      <div class="builder-fields">
        <DraftField field="name" />
        <NumberField
          label={words.labels.waveCount}
          value={waveCount}
          range={LEVEL_LIMITS.waves}
          at="waveCount"
          write={setWaveCount}
        />
      </div>
      <MistakeNote at="waves" />
      <ol class="plain-list stack">
        {shown.map((wave, offset) => (
          <WaveRow key={first + offset} index={first + offset} wave={wave} />
        ))}
      </ol>
      {waves.length > WAVES_A_PAGE && (
        <div class="row builder-pager">
          <IconButton
            icon="back"
            label={words.earlierWaves}
            aria-disabled={first === 0}
            onClick={() => showWave(first - WAVES_A_PAGE)}
          />
          <p aria-live="polite">{words.wavesShown(first + 1, first + shown.length, waves.length)}</p>
          <IconButton
            icon="forward"
            label={words.laterWaves}
            aria-disabled={first + WAVES_A_PAGE >= waves.length}
            onClick={() => showWave(first + WAVES_A_PAGE)}
          />
        </div>
      )}
      <p class="soft">{words.simpleHelp}</p>
    </section>
  );
}

function WaveRow({ index, wave }: { readonly index: number; readonly wave: DraftWave }): JSX.Element {
  const words = builderWords.value;
  const openInFullView = (): void => {
    showWave(index);
    view.value = 'full';
  };
  return (
    <li class="wave-row">
      {wave.kind === 'classic' ? (
        <WaveSizeField index={index} size={wave.size} />
      ) : (
        <div class="field">
          <strong>{words.waveWithSize(index + 1, zombiesInWave(draft.value, index))}</strong>
          <Button icon="edit" onClick={openInFullView}>
            {words.editInFullView}
          </Button>
          <MistakeNote at={index} />
        </div>
      )}
      <Parade wave={wave} />
    </li>
  );
}

/** The wave on its way, and how many of each kind it has. */
function Parade({ wave }: { readonly wave: DraftWave }): JSX.Element {
  // Which zombies come doesn't depend on the seed or on the other waves: only their lanes do.
  const entries = useMemo(() => entriesOf({ waves: [wave], seed: '' }, 0), [wave]);
  const marching = entries
    .slice(0, PARADE)
    .flatMap(({ type, count }) => Array.from({ length: Math.min(count, PARADE) }, () => type))
    .slice(0, PARADE);
  return (
    <div class="wave-outline">
      <div class="street-line">
        {marching.map((type, place) => (
          <span key={`${place} ${type}`}>
            <ZombieArt type={type} />
          </span>
        ))}
      </div>
      <p class="soft">{huddleWords(entries).join(' · ')}</p>
    </div>
  );
}
