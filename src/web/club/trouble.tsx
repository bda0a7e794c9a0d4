import type { JSX } from 'preact';
import { type ClubProblem, isTemporary } from '../../app/club/problems.ts';
import { DeadEnd } from '../shell/dead-end.tsx';
import { LinkButton } from '../ui/button.tsx';
import { ProblemNote } from '../ui/field.tsx';
import { toast } from '../ui/notices.tsx';
import { CLUB } from './addresses.ts';
import { clubWords, describeClubProblem } from './words.ts';

export function toastProblem(problem: ClubProblem): void {
  toast(describeClubProblem(problem), 'problem');
}

/** For what `useAnswer` gives, which goes on asking while the club is away. */
function explain(problem: ClubProblem): string {
  const cause = describeClubProblem(problem);
  return isTemporary(problem) ? `${cause} ${clubWords.value.keepsTrying}` : cause;
}

export function Trouble({ problem }: { readonly problem: ClubProblem | undefined }): JSX.Element | undefined {
  return problem && <ProblemNote>{explain(problem)}</ProblemNote>;
}

/** Stands in for a screen whose subject hasn't come. */
export function NoAnswer({ problem }: { readonly problem: ClubProblem | undefined }): JSX.Element | undefined {
  return problem && <NoWay cause={explain(problem)} />;
}

export function NoWay({ cause }: { readonly cause: string }): JSX.Element {
  const words = clubWords.value;
  return (
    <DeadEnd title={words.cannotOpen} cause={cause}>
      <LinkButton icon="flag" href={CLUB}>
        {words.title}
      </LinkButton>
    </DeadEnd>
  );
}
