import type { JSX } from 'preact';
import type { AnyProblem } from '../../app/problems.ts';
import { DeadEnd } from '../shell/dead-end.tsx';
import { LinkButton } from '../ui/button.tsx';
import { describeProblem, lawnWords } from '../words.ts';
import { LEVELS } from './addresses.ts';

/** For an address that leads to no game, with the reason if there is more to it than that. */
export function NoGame({ problem }: { readonly problem?: AnyProblem | undefined }): JSX.Element {
  const words = lawnWords.value;
  return (
    <DeadEnd title={words.cannotOpen} cause={problem ? describeProblem(problem) : words.noSuchGame}>
      <LinkButton href={LEVELS}>{words.levels}</LinkButton>
    </DeadEnd>
  );
}
