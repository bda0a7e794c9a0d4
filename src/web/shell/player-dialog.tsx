import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { TextField } from '../ui/field.tsx';
import { playerName } from './settings.ts';
import { shellWords } from './words.ts';

export function PlayerDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const [typed, setTyped] = useState(playerName.value);
  const words = shellWords.value;
  const playAs = (name: string): void => {
    playerName.value = name;
    onClose();
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    playAs(typed.trim());
  };
  return (
    <Dialog title={words.whoIsPlaying} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <TextField label={words.yourName} value={typed} onInput={setTyped} autofocus />
        <p class="soft">{words.whyAName}</p>
        <div class="row row-end">
          <Button onClick={() => playAs('')}>{words.playAsGuest}</Button>
          <Button type="submit" tone="primary">
            {words.thatIsMe}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
