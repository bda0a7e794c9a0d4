import { expect, test } from 'vitest';
import { MODES } from '../../src/rps/gestures.ts';
import { createOpponent } from '../../src/rps/opponents/built-in.ts';
import { markFor } from './support.ts';

test.each(MODES)('the mindreader beats at least eight rungs in %s mode', (mode) => {
  expect(
    markFor(mode, (seed) => createOpponent('mindreader', mode, { seed, latest: true }), 1).rungs,
  ).toBeGreaterThanOrEqual(8);
});
