import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Answer, ClubClient } from '../../../app/club/client.ts';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/field.tsx';
import { toast } from '../../ui/notices.tsx';
import { useAction } from '../asking.ts';
import { clubWords, describeClubProblem } from '../words.ts';

interface OneFieldProps {
  readonly label: string;
  readonly value: string;
  readonly save: (club: ClubClient, typed: string) => Answer<unknown>;
  readonly onSaved: () => void;
}

/** A text that the club keeps, with the button that changes it. */
export function OneField({ label, value, save, onSaved }: OneFieldProps): JSX.Element {
  const [typed, setTyped] = useState(value);
  const { run, problem } = useAction();
  useLayoutEffect(() => setTyped(value), [value]);
  const words = clubWords.value;
  const submit = async (): Promise<void> => {
    if (!(await run((club) => save(club, typed)))) return;
    toast(words.changed);
    onSaved();
  };
  return (
    <form class="club-one-field" onSubmit={submit}>
      <TextField label={label} value={typed} onInput={setTyped} problem={problem && describeClubProblem(problem)} />
      <Button type="submit" aria-label={`${words.change}: ${label}`}>
        {words.change}
      </Button>
    </form>
  );
}

export function OwnName(props: Pick<OneFieldProps, 'value' | 'onSaved'>): JSX.Element {
  return <OneField label={clubWords.value.own.name} save={(club, name) => club.rename({ name })} {...props} />;
}
