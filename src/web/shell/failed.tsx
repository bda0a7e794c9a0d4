import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { StoreError } from '../../app/store.ts';
import { isUnreachable } from '../store/calls.ts';
import { UnreadableScreen } from '../store/unreadable.tsx';
import { useStored } from '../store/use-stored.ts';
import { storeVersion } from '../store/version.ts';
import { Button } from '../ui/button.tsx';
import { DeadEnd } from './dead-end.tsx';
import { shellWords } from './words.ts';

interface FailedProps {
  readonly error: unknown;
  readonly retry: () => void;
}

/** Stands in for a screen that has thrown. If the store is to blame, the screen is tried again when that changes. */
export function Failed({ error, retry }: FailedProps): JSX.Element | null {
  // Whatever needs a worker fails in its own way when the server is away, so the store is asked.
  const probe = useStored(({ store }) => store.getSettings(), []);
  const blamed = useRef(error instanceof StoreError ? error.problem : undefined);
  if (probe?.ok === false && isUnreachable(probe.error)) blamed.current = probe.error;
  const failedAt = useRef(storeVersion.peek());
  useLayoutEffect(() => {
    if (blamed.current && storeVersion.value !== failedAt.current) retry();
  }, [storeVersion.value]);

  if (blamed.current) return <UnreadableScreen problem={blamed.current} />;
  if (!probe) return null;
  const words = shellWords.value;
  return (
    <DeadEnd title={words.broken} cause={error instanceof Error ? error.message : String(error)}>
      <Button icon="restart" onClick={() => location.reload()}>
        {words.tryAgain}
      </Button>
    </DeadEnd>
  );
}
