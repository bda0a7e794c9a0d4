// A seeded sample. `npm run tactics:prove` proves them all.
import { expect, test } from 'vitest';
import { runJob } from '../../scripts/tactics/job.ts';
import { disprove } from '../../scripts/tactics/prove.ts';
import { pick, seededRandom } from '../../src/core/random.ts';
import { allTactics } from '../../src/lawn/tactics/bank.ts';
import { dateOfDay } from '../../src/lawn/tactics/calendar.ts';
import { DAYS_MINED, dailyTactic } from '../../src/lawn/tactics/daily.ts';

const random = seededRandom('sample');
const sample = (count, draw) => Array.from({ length: count }, draw);

test.each([
  [1, 10],
  [2, 20],
  [3, 1],
])('tactics of %i moves are sound', (moves, count) => {
  const tactics = allTactics().filter(({ line }) => line.length === moves);
  const claims = sample(count, () => pick(random, tactics)).map((tactic) => ({ name: tactic.id, tactic }));
  expect(claims.flatMap(disprove)).toEqual([]);
});

test('daily puzzles are sound and defeat the greedy player, mirrored too', () => {
  const dates = sample(16, () => dateOfDay(random.below(2 * DAYS_MINED)));
  const claims = dates.map((name) => ({ name, tactic: dailyTactic(name), isDaily: true }));
  expect(claims.filter(({ tactic }) => tactic.line.length === 2).flatMap(disprove)).toEqual([]);
});

test('a proof fails for a spoiled tactic', () => {
  const tactic = allTactics().find(({ line }) => line.length === 2);
  const spoiled = (changes) =>
    disprove({ name: 'it', tactic: { ...tactic, position: { ...tactic.position, ...changes } } });
  expect(spoiled({ sun: 0 })).toEqual(["it: its line doesn't win"]);
  expect(spoiled({ sun: 500, plants: [...new Set([...tactic.position.plants, 'threepeater', 'snowpea'])] })).toContain(
    'it: several-ideas',
  );
});

test('the miner finds the same sound tactics from the same seeds', () => {
  const mine = () => sample(12, (_, seed) => runJob({ seed: `test ${seed}`, moves: 1 })).filter(Boolean);
  const finds = mine();
  expect(finds.length).toBeGreaterThan(0);
  expect(mine()).toEqual(finds);
  expect(finds.flatMap(({ tactic }) => disprove({ name: tactic.id, tactic }))).toEqual([]);
});
