import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { DraftMistake } from '../../app/draft/check.ts';
import type { Draft } from '../../app/draft/draft.ts';
import type { Range } from '../../lawn/level/level.ts';
import { IconButton } from '../ui/button.tsx';
import { ProblemNote } from '../ui/field.tsx';
import { builderWords } from '../workshop-words.ts';
import { edit } from './editor.ts';
import { mistakeAt } from './mistakes.ts';

interface NumberFieldProps {
  readonly label: string;
  /** As typed. */
  readonly value: string;
  readonly range: Range;
  readonly step?: number;
  /** What it means to leave it empty, if it may be. Stepping below the range then empties it. */
  readonly whenEmpty?: string;
  /** Where in the draft it is. */
  readonly at: DraftMistake['at'];
  readonly write: (draft: Draft, value: string) => Draft;
}

/** A number of the draft's, to type or to step with its buttons or the arrow keys. */
export function NumberField(props: NumberFieldProps): JSX.Element {
  const { label, value, range, step = 1, whenEmpty, at, write } = props;
  const problem = mistakeAt(at);
  const id = useId();
  const words = builderWords.value;
  const stepBy = (steps: number): void => {
    const number = Math.min(range.max, (Math.round(Number(value)) || 0) + steps * step);
    const stepped = whenEmpty && number < range.min ? '' : String(Math.max(range.min, number));
    if (stepped !== value) edit((old) => write(old, stepped));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    stepBy(event.key === 'ArrowUp' ? 1 : -1);
  };
  return (
    <div class="field number-field">
      <label for={id}>{label}</label>
      <div class="number-field-row">
        <IconButton icon="minus" label={words.less(label)} tabIndex={-1} onClick={() => stepBy(-1)} />
        <input
          id={id}
          type="text"
          class="input"
          inputMode="numeric"
          autocomplete="off"
          value={value}
          placeholder={whenEmpty}
          aria-invalid={problem !== undefined}
          aria-describedby={problem && `${id}-problem`}
          onInput={({ currentTarget }) => edit((old) => write(old, currentTarget.value), String(at))}
          onKeyDown={onKeyDown}
        />
        <IconButton icon="plus" label={words.more(label)} tabIndex={-1} onClick={() => stepBy(1)} />
      </div>
      {problem && <ProblemNote id={`${id}-problem`}>{problem}</ProblemNote>}
    </div>
  );
}
