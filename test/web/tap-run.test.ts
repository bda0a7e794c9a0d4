import { expect, test } from 'vitest';
import { TapRun } from '../../src/web/ui/tap-run.ts';

/** How many taps on a new control are ignored, given the gaps before each tap on the old one, and on the new. */
function ignored(onOld, onNew) {
  let at = 0;
  let run = new TapRun(at);
  for (const gap of onOld) {
    at += gap;
    if (!run.takes(at, false)) run = new TapRun(at);
  }
  const first = onNew.findIndex((gap) => {
    at += gap;
    return !run.takes(at, true);
  });
  return first < 0 ? onNew.length : first;
}

test.each([
  ['a double click', [], [90], 1],
  ['a slow double click', [], [480], 1],
  ['a triple click', [], [120, 130], 2],
  ['a click after a double click', [], [90, 600], 1],
  ['a click after a look at the screen', [], [900], 0],
  ['taps every 0.7 s', [700, 700], [700, 700, 700], 3],
  ['taps every 0.7 s, of which the first ended the match', [], [700, 700], 2],
  ['uneven taps', [600, 800], [650, 900], 2],
  ['a tap after a break in the beat', [700, 700], [700, 1500], 1],
  ['taps every 1.2 s', [1200, 1200], [1200, 1200], 2],
  ['taps every 2 s', [2000, 2000], [2000], 1],
  ['a tap long after a slow beat', [2000, 2000], [2800], 0],
  ['someone who insists', [500], Array(20).fill(500), 6],
])('%s', (_, onOld, onNew, expected) => {
  expect(ignored(onOld, onNew)).toBe(expected);
});
