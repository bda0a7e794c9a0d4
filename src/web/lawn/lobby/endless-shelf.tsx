import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { personalBests, seedOfTheWeek } from '../../../app/endless.ts';
import { freshSeed } from '../../../core/ids.ts';
import { player } from '../../shell/player.ts';
import { navigate } from '../../shell/router.ts';
import { useStored } from '../../store/use-stored.ts';
import { Button, LinkButton } from '../../ui/button.tsx';
import { TextField } from '../../ui/field.tsx';
import { gameWords, lobbyWords } from '../../words.ts';
import { endlessAddress } from '../addresses.ts';
import { Shelf } from './shelf.tsx';

export function EndlessShelf(): JSX.Element {
  const [who, week] = [player.value, seedOfTheWeek()];
  const stored = useStored(({ store }) => personalBests(store, who, week), [who, week]);
  const bests = stored?.ok ? stored.value : undefined;
  const [typed, setTyped] = useState('');
  const [words, { endless }] = [lobbyWords.value.levels, gameWords.value];
  const playTyped = (): void => {
    navigate(endlessAddress(typed.trim().replace(/^endless:/i, '') || freshSeed()));
  };
  return (
    <Shelf icon="wait" title={endless.name} pitch={bests?.best ? endless.bests(bests) : endless.tip}>
      <LinkButton tone="sun" icon="play" href={endlessAddress(week)}>
        {words.thisWeek(week)}
      </LinkButton>
      <form class="code-form" onSubmit={playTyped}>
        <TextField label={words.otherSeed} placeholder={words.anySeed} value={typed} onInput={setTyped} />
        <Button type="submit">{words.start}</Button>
      </form>
    </Shelf>
  );
}
