import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isSecret } from '../../../app/club/fields.ts';
import { href, navigate } from '../../shell/router.ts';
import { Button, LinkButton } from '../../ui/button.tsx';
import { ProblemNote } from '../../ui/field.tsx';
import { toast } from '../../ui/notices.tsx';
import { CLUB } from '../addresses.ts';
import { useAction } from '../asking.ts';
import { person, signIn } from '../membership.ts';
import { NoWay } from '../trouble.tsx';
import { clubWords, describeClubProblem } from '../words.ts';
import { Door } from './door.tsx';

/** It asks first only if the link would take the place of someone's key, which may be their only one. */
export function SignInScreen({ token }: { readonly token: string }): JSX.Element {
  const [before] = useState(person.value);
  const { run, isBusy, problem } = useAction();
  const words = clubWords.value.signIn;
  const go = async (): Promise<void> => {
    const who = await run(() => signIn(token));
    if (!who) return;
    toast(words.done(who.name));
    navigate(who.role === 'owner' ? href('club', 'owner') : CLUB, { replace: true });
  };
  useLayoutEffect(() => {
    if (!before && isSecret(token)) void go();
  }, []);

  if (!isSecret(token)) return <NoWay cause={words.cutShort} />;
  if (problem?.code === 'dead-link') return <NoWay cause={describeClubProblem(problem)} />;
  return (
    <Door title={words.title} onSubmit={go}>
      {before && <p>{words.replaces(before.name)}</p>}
      {problem && <ProblemNote>{describeClubProblem(problem)}</ProblemNote>}
      <Button type="submit" tone="primary" large aria-disabled={isBusy}>
        {words.action}
      </Button>
      {before && <LinkButton href={CLUB}>{words.stay(before.name)}</LinkButton>}
    </Door>
  );
}
