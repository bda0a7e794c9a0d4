import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { navigate, route } from '../../shell/router.ts';
import { playerName } from '../../shell/settings.ts';
import { shellWords } from '../../shell/words.ts';
import { Button } from '../../ui/button.tsx';
import { ProblemNote, TextField } from '../../ui/field.tsx';
import { toast } from '../../ui/notices.tsx';
import { CLUB } from '../addresses.ts';
import { useAction, useAnswer } from '../asking.ts';
import { enter, person, wasSignedOut } from '../membership.ts';
import { NoAnswer } from '../trouble.tsx';
import { clubWords, describeClubProblem } from '../words.ts';
import { Door } from './door.tsx';

/** Stands in for any screen that is for members, which then shows. `invite` is the code that came in a link. */
export function JoinScreen({ invite: given }: { readonly invite: string | undefined }): JSX.Element {
  const about = useAnswer((club) => club.about(), []);
  const [name, setName] = useState(person.value?.name ?? playerName.value);
  const [invite, setInvite] = useState(given ?? '');
  const [wasCodeWrong, setCodeWrong] = useState(false);
  const { run, isBusy, problem } = useAction(({ code }) => code === 'wrong-invite' && setCodeWrong(true));
  if (!about.value) return <NoAnswer problem={about.problem} />;

  const words = clubWords.value.join;
  const join = async (): Promise<void> => {
    const joined = await run(() => enter((club) => club.join({ name, invite })));
    if (!joined) return;
    toast(words.welcome(joined.name));
    if (route.peek().path[0] === 'join') navigate(CLUB, { replace: true });
  };
  const cause = problem && describeClubProblem(problem);
  const isOfName = problem?.code === 'bad-name' || problem?.code === 'name-taken';
  const isOfCode = problem?.code === 'wrong-invite';
  return (
    <Door title={words.title} onSubmit={join}>
      {wasSignedOut.value ? <ProblemNote>{words.signedOut}</ProblemNote> : <p>{words.pitch}</p>}
      <TextField
        label={shellWords.value.yourName}
        value={name}
        onInput={setName}
        problem={isOfName ? cause : undefined}
      />
      {(wasCodeWrong || (about.value.needsInvite && !given)) && (
        <TextField label={words.code} value={invite} onInput={setInvite} problem={isOfCode ? cause : undefined} />
      )}
      {cause && !isOfName && !isOfCode && <ProblemNote>{cause}</ProblemNote>}
      <Button type="submit" tone="primary" icon="flag" large aria-disabled={isBusy}>
        {words.action}
      </Button>
      <p class="soft">{words.otherDevice}</p>
    </Door>
  );
}
