import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { admitName, isSamePlayer } from '../../app/players.ts';
import { type NameProblem, searchKey } from '../../core/names.ts';
import type { Player } from '../../core/schemas.ts';
import { keeping } from '../store/open.ts';
import { Unreadable } from '../store/unreadable.tsx';
import { useStored } from '../store/use-stored.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { TextField } from '../ui/field.tsx';
import { describeProblem, nameOf } from '../words.ts';
import { playAs, player } from './player.ts';
import { shellWords } from './words.ts';

/** With more players than can be taken in at a glance, what is typed narrows them down. */
const AT_A_GLANCE = 12;

export function PlayerDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<NameProblem>();
  const listed = useStored(({ store }) => store.listPlayers(), []);
  const known = listed?.ok ? listed.value : [];
  const offered =
    known.length > AT_A_GLANCE ? known.filter((name) => searchKey(name).includes(searchKey(typed))) : known;
  const words = shellWords.value;

  const choose = (chosen: Player): void => void playAs(chosen).then(onClose);
  const submit = async (): Promise<void> => {
    const name = await admitName(keeping, typed);
    if (name.ok) choose(name.value);
    else setProblem(name.error);
  };

  return (
    <Dialog title={words.whoIsPlaying} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <TextField
          label={words.yourName}
          value={typed}
          onInput={setTyped}
          problem={problem && describeProblem(problem)}
          autofocus
        />
        <p class="soft">{words.whyAName}</p>
        <div class="row row-end">
          <Button onClick={() => choose(null)}>{words.playAsGuest}</Button>
          <Button type="submit" tone="primary">
            {words.thatIsMe}
          </Button>
        </div>
      </form>
      {listed?.ok === false && <Unreadable what={words.earlierPlayers} problem={listed.error} />}
      {offered.length > 0 && (
        <>
          <h3>{words.playedHere}</h3>
          <div class="row">
            {offered.map((name) => (
              <Button
                key={name}
                class="known-player"
                icon="player"
                aria-pressed={isSamePlayer(name, player.value)}
                onClick={() => choose(name)}
              >
                {nameOf(name, known)}
              </Button>
            ))}
          </div>
        </>
      )}
    </Dialog>
  );
}
