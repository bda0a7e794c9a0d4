import { useLayoutEffect, useState } from 'preact/hooks';

type Outcome<T> = { readonly value: T } | { readonly error: unknown };

/**
 * What `load` resolves to, or nothing until it has. It loads again when an input changes, showing the last value
 * meanwhile. A rejection is thrown to the shell, which says so and offers to try again.
 */
export function useLoaded<T>(load: () => Promise<T>, inputs: readonly unknown[]): T | undefined {
  const [outcome, setOutcome] = useState<Outcome<T>>();
  useLayoutEffect(() => {
    let isCurrent = true;
    load().then(
      (value) => isCurrent && setOutcome({ value }),
      (error: unknown) => isCurrent && setOutcome({ error }),
    );
    return () => {
      isCurrent = false;
    };
  }, inputs);
  if (outcome && 'error' in outcome) throw outcome.error;
  return outcome?.value;
}
