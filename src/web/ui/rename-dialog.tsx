import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { shellWords } from '../shell/words.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { TextField } from './field.tsx';

interface RenameProps {
  /** Of the dialog, and of its button. */
  readonly title: string;
  readonly label: string;
  readonly name: string;
  /** It closes the dialog itself, unless it refuses the name. */
  readonly onRename: (typed: string, refuse: (reason: string) => void) => void;
  readonly onClose: () => void;
}

export function RenameDialog({ title, label, name, onRename, onClose }: RenameProps): JSX.Element {
  const [typed, setTyped] = useState(name);
  const [problem, setProblem] = useState<string>();
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" onSubmit={() => onRename(typed, setProblem)}>
        <TextField label={label} value={typed} onInput={setTyped} problem={problem} autofocus />
        <div class="row row-end">
          <Button onClick={onClose}>{shellWords.value.cancel}</Button>
          <Button type="submit" tone="primary">
            {title}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
