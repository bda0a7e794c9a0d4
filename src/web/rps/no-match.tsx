import type { JSX } from 'preact';
import type { StoreProblem } from '../../app/store.ts';
import { DeadEnd } from '../shell/dead-end.tsx';
import { LinkButton } from '../ui/button.tsx';
import { describeProblem, duelWords } from '../words.ts';
import { NEW_MATCH } from './open-match.ts';

/** Without a problem, there is no such match. */
export function NoMatch({ problem }: { readonly problem: StoreProblem | undefined }): JSX.Element {
  const words = duelWords.value;
  return (
    <DeadEnd title={words.cannotOpen} cause={problem ? describeProblem(problem) : words.noSuchMatch}>
      <LinkButton href={NEW_MATCH}>{words.newMatch}</LinkButton>
    </DeadEnd>
  );
}
