import { useLayoutEffect, useState } from 'preact/hooks';

type Outcome<T> = { readonly value: T } | { readonly error: unknown };

/**
 * What `load` resolves to, or nothing until it has. It loads again when an input changes, showing the last value
 * meanwhile. A rejection is thrown to the shell, which says so and tries again. The signal tells `load` that its value
 * is no longer wanted.
 */
export function useLoaded<T>(load: (signal: AbortSignal) => Promise<T>, inputs: readonly unknown[]): T | undefined {
  const [outcome, setOutcome] = useState<Outcome<T>>();
  useLayoutEffect(() => {
    const loading = new AbortController();
    const { signal } = loading;
    load(signal).then(
      (value) => signal.aborted || setOutcome({ value }),
      (error: unknown) => signal.aborted || setOutcome({ error }),
    );
    return () => loading.abort();
  }, inputs);
  if (outcome && 'error' in outcome) throw outcome.error;
  return outcome?.value;
}
