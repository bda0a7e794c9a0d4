import type { JSX } from 'preact';
import type { DraftWave } from '../../app/draft/draft.ts';
import { insertWave, moveWave, removeWave, setWave, sizeOf, zombiesInWave } from '../../app/draft/waves.ts';
import { LEVEL_LIMITS } from '../../lawn/level/level.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { announce } from '../ui/notices.tsx';
import { builderWords } from '../workshop-words.ts';
import { draft, edit, showWave, waveIndex } from './editor.ts';
import { MistakeNote, WaveSizeField } from './fields.tsx';
import { mistakeAt } from './mistakes.ts';

const EMPTY_WAVE: DraftWave = { kind: 'listed', zombies: [] };
/** Beyond this many, waves are chosen from a list. */
const MOST_TABS = 7;

function addWave(index: number, wave: DraftWave): void {
  edit((old) => insertWave(old, index, wave));
  showWave(index);
  announce(builderWords.value.wave(waveIndex.value + 1));
}

/** Chooses the wave to work on, or adds one. */
export function WaveTabs(): JSX.Element {
  const words = builderWords.value;
  const { waves } = draft.value;
  return (
    <div class="row wave-tabs">
      {waves.length > MOST_TABS ? (
        <select
          class="input"
          aria-label={words.waveToEdit}
          value={waveIndex.value}
          onChange={(event) => showWave(event.currentTarget.selectedIndex)}
        >
          {waves.map((_, index) => (
            <option key={index} value={index}>
              {words.waveWithSize(index + 1, zombiesInWave(draft.value, index))}
            </option>
          ))}
        </select>
      ) : (
        waves.map((_, index) => (
          <Button
            key={index}
            aria-label={words.wave(index + 1)}
            aria-pressed={index === waveIndex.value}
            onClick={() => showWave(index)}
          >
            {index + 1}
            {mistakeAt(index) && <Icon name="warning" />}
          </Button>
        ))
      )}
      <IconButton
        icon="plus"
        label={words.addWave}
        data-subject={waves.length}
        disabled={waves.length >= LEVEL_LIMITS.waves.max}
        onClick={() => addWave(waves.length, EMPTY_WAVE)}
      />
    </div>
  );
}

/** What can be done to the chosen wave as a whole. */
export function WaveActions(): JSX.Element | null {
  const words = builderWords.value;
  const { waves } = draft.value;
  const index = waveIndex.value;
  const wave = waves[index];
  if (!wave) return null;
  const isClear = wave.kind === 'listed' && wave.zombies.length === 0;
  const moveTo = (to: number): void => {
    edit((old) => moveWave(old, index, to));
    showWave(to);
  };
  const replaceWith = (other: DraftWave): void => edit((old) => setWave(old, index, other));
  return (
    <>
      {wave.kind === 'classic' ? (
        <div class="wave-automatic">
          <WaveSizeField index={index} size={wave.size} />
          <p class="soft">{words.automaticHelp}</p>
        </div>
      ) : (
        <MistakeNote at={index} />
      )}
      <MistakeNote at="waves" />
      <div class="row wave-actions">
        <Button icon="restart" aria-disabled={isClear} onClick={() => isClear || replaceWith(EMPTY_WAVE)}>
          {words.clearWave}
        </Button>
        <Button
          icon="dice"
          aria-disabled={wave.kind === 'classic'}
          onClick={() => wave.kind === 'listed' && replaceWith({ kind: 'classic', size: String(sizeOf(wave) || 1) })}
        >
          {words.makeAutomatic}
        </Button>
        <div class="row row-end grow">
          <IconButton
            icon="first"
            label={words.moveEarlier}
            aria-disabled={index === 0}
            onClick={() => moveTo(index - 1)}
          />
          <IconButton
            icon="last"
            label={words.moveLater}
            aria-disabled={index === waves.length - 1}
            onClick={() => moveTo(index + 1)}
          />
          <IconButton
            icon="copy"
            label={words.copyWave}
            data-subject={waves.length}
            disabled={waves.length >= LEVEL_LIMITS.waves.max}
            onClick={() => addWave(index + 1, wave)}
          />
          <IconButton
            icon="trash"
            label={words.deleteWave}
            data-subject={waves.length}
            aria-disabled={waves.length === 1}
            onClick={() => edit((old) => removeWave(old, index))}
          />
        </div>
      </div>
    </>
  );
}
