import type { JSX } from 'preact';
import { Button } from './button.tsx';
import { copyText } from './files.ts';

interface CopyableProps {
  readonly label: string;
  readonly action: string;
  readonly text: string;
}

/** The text is shown too, for a browser that won't copy it. */
export function Copyable({ label, action, text }: CopyableProps): JSX.Element {
  return (
    <div class="row copyable">
      <input
        class="input grow"
        aria-label={label}
        value={text}
        readOnly
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button icon="copy" onClick={() => void copyText(text)}>
        {action}
      </Button>
    </div>
  );
}
