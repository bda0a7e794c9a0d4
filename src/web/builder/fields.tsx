// The draft's own fields, each with its mistake beside it.
import type { JSX } from 'preact';
import type { DraftMistake } from '../../app/draft/check.ts';
import { setWave } from '../../app/draft/waves.ts';
import { parseName } from '../../core/names.ts';
import { LEVEL_LIMITS } from '../../lawn/level/level.ts';
import { ProblemNote, TextField } from '../ui/field.tsx';
import { builderWords } from '../workshop-words.ts';
import { draft, edit } from './editor.ts';
import { mistakeAt } from './mistakes.ts';
import { NumberField } from './number-field.tsx';

type Field = 'name' | 'author' | 'tip' | 'par' | 'seed';

function problemWith(field: Field): string | undefined {
  if (field === 'seed') return undefined;
  const name = field === 'name' ? parseName(draft.value.name, 'level') : undefined;
  // That stops only saving: such a level can still be played, shared and downloaded.
  const isTooLong = name?.ok === false && name.error.fault === 'too-long';
  return mistakeAt(field) ?? (isTooLong ? builderWords.value.nameTooLong(name.error.most) : undefined);
}

export function DraftField({ field }: { readonly field: Field }): JSX.Element {
  return (
    <TextField
      label={builderWords.value.labels[field]}
      value={draft.value[field]}
      problem={problemWith(field)}
      onInput={(typed) => edit((old) => ({ ...old, [field]: typed }), field)}
      {...(field === 'par' && { inputMode: 'numeric' })}
    />
  );
}

export function WaveSizeField({ index, size }: { readonly index: number; readonly size: string }): JSX.Element {
  return (
    <NumberField
      label={builderWords.value.zombiesInWave(index + 1)}
      value={size}
      range={LEVEL_LIMITS.waveSize}
      at={index}
      write={(old, typed) => setWave(old, index, { kind: 'classic', size: typed })}
    />
  );
}

/** A mistake that belongs to no field. */
export function MistakeNote({ at }: Pick<DraftMistake, 'at'>): JSX.Element | null {
  const mistake = mistakeAt(at);
  return mistake ? <ProblemNote>{mistake}</ProblemNote> : null;
}
