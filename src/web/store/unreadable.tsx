import type { JSX } from 'preact';
import type { StoreProblem } from '../../app/store.ts';
import { DeadEnd } from '../shell/dead-end.tsx';
import { keepingWords, shellWords } from '../shell/words.ts';
import { Button } from '../ui/button.tsx';
import { classes } from '../ui/classes.ts';
import { ProblemNote } from '../ui/field.tsx';
import { isUnreachable } from './calls.ts';
import { useCause } from './cause.ts';
import { readStoreAgain } from './version.ts';

interface UnreadableProps {
  readonly problem: StoreProblem;
}

interface InPlaceProps extends UnreadableProps {
  /** Names it, where the place doesn't. */
  readonly what?: string;
  /** Whether it needs a panel of its own. */
  readonly panel?: boolean;
}

/** Stands where something from the store would be. */
export function Unreadable({ problem, what, panel }: InPlaceProps): JSX.Element {
  const cause = useCause(problem);
  const words = keepingWords.value;
  return (
    <div class={classes('row unreadable', { panel })}>
      <ProblemNote>
        {what ? words.unreadablePart(what) : words.unreadable}. {cause}
      </ProblemNote>
      <TryAgain problem={problem} />
    </div>
  );
}

/** Stands in for a screen that has nothing to show without the store. */
export function UnreadableScreen({ problem }: UnreadableProps): JSX.Element {
  return (
    <DeadEnd title={keepingWords.value.unreadable} cause={useCause(problem)}>
      <TryAgain problem={problem} />
    </DeadEnd>
  );
}

/** A store that is away is waited for without anyone asking. */
function TryAgain({ problem }: UnreadableProps): JSX.Element | null {
  if (isUnreachable(problem)) return null;
  return (
    <Button icon="restart" onClick={readStoreAgain}>
      {shellWords.value.tryAgain}
    </Button>
  );
}
