/** Has all who ask while the work is under way share its next run, which starts after they asked. */
export function batching(work: () => Promise<void>): () => Promise<void> {
  let running: Promise<unknown> = Promise.resolve();
  let next: Promise<void> | undefined;
  return () => {
    next ??= running.then(async () => {
      // The requests that have already arrived get their turn first, and so join this run.
      await new Promise(setImmediate);
      next = undefined;
      const run = work();
      running = run.catch(() => {});
      await run;
    });
    return next;
  };
}
