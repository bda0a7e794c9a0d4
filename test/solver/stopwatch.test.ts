import { expect, onTestFinished, test, vi } from 'vitest';
import { Stopwatch } from '../../src/node/solver/stopwatch.ts';

test("time spent suspended doesn't count against a search, in any thread", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const stopwatch = new Stopwatch();
  const workers = new Stopwatch(stopwatch.memory);
  vi.advanceTimersByTime(300);
  stopwatch.stop();
  vi.advanceTimersByTime(60_000);
  expect(workers.now()).toBe(300);
  stopwatch.resume();
  vi.advanceTimersByTime(200);
  expect([stopwatch.now(), workers.now()]).toEqual([500, 500]);
});
