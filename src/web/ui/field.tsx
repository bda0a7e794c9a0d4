import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Icon } from './icon.tsx';

/** What went wrong, shown in place and read out at once. */
export function ProblemNote({
  id,
  children,
}: {
  readonly id?: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <p id={id} class="problem" role="alert">
      <Icon name="warning" />
      <span>{children}</span>
    </p>
  );
}

interface TextFieldProps {
  readonly label: string;
  readonly value: string;
  readonly onInput: (value: string) => void;
  readonly problem?: string | undefined;
  readonly placeholder?: string;
  readonly inputMode?: 'numeric' | 'search';
  readonly autofocus?: boolean;
}

export function TextField({ label, onInput, problem, ...attributes }: TextFieldProps): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        {...attributes}
        id={id}
        type="text"
        class="input"
        autocomplete="off"
        aria-invalid={problem !== undefined}
        aria-describedby={problem && `${id}-problem`}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      {problem && <ProblemNote id={`${id}-problem`}>{problem}</ProblemNote>}
    </div>
  );
}

interface ChoicesProps<T> {
  readonly label: string;
  readonly options: readonly T[];
  readonly labelOf: (option: T) => ComponentChildren;
  readonly value: T;
  readonly onChange: (value: NoInfer<T>) => void;
}

/** One of a few, as radio buttons that look like keys. */
export function Choices<const T>({ label, options, labelOf, value, onChange }: ChoicesProps<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choices">
      <legend>{label}</legend>
      <div class="row">
        {options.map((option) => (
          <label key={option} class="button">
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {labelOf(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
