import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Choices } from '../ui/field.tsx';
import { playSound } from '../ui/sounds.ts';

interface PaletteProps<T> {
  readonly label: string;
  readonly tools: readonly T[];
  readonly chosen: Signal<T>;
  readonly nameOf: (tool: T) => string;
  readonly pictureOf: (tool: T) => JSX.Element;
}

/** What to draw with, as pictures. */
export function Palette<T>({ label, tools, chosen, nameOf, pictureOf }: PaletteProps<T>): JSX.Element {
  const labelOf = (tool: T): JSX.Element => (
    <>
      {pictureOf(tool)}
      <span class="visually-hidden">{nameOf(tool)}</span>
    </>
  );
  const choose = (tool: T): void => {
    chosen.value = tool;
    playSound('select');
  };
  return (
    <div class="palette">
      <Choices
        label={`${label}: ${nameOf(chosen.value)}`}
        options={tools}
        labelOf={labelOf}
        value={chosen.value}
        onChange={choose}
      />
    </div>
  );
}
