import { describe, expect, test } from 'vitest';
import { newGame, solve } from '../../src/lawn/index.ts';
import { classicLevel } from '../../src/lawn/level/level.ts';
import { assessLevel } from '../../src/lawn/solver/assess.ts';
import { startOf } from '../../src/lawn/state.ts';
import { after, dealt, levelOf } from './support.ts';

describe('limits', () => {
  const endless = newGame(classicLevel('endless', [100, 200, 300]), '');

  test('the same work and seed give the same line, and another seed another', () => {
    const run = (seed) => solve(startOf(dealt('level')), { work: 30_000, seed });
    expect(run('a')).toEqual(run('a'));
    expect(run('a')).not.toEqual(run('b'));
  });

  test('running out of work proves nothing', () => {
    expect(solve(startOf(dealt('last-stand')), { work: 50 })).toEqual({ verdict: 'unknown' });
    expect(solve(startOf(dealt('last-stand')), { seconds: 0 })).toEqual({ verdict: 'unknown' });
  });

  test('progress is reported, and a signal stops the search', () => {
    const controller = new AbortController();
    const reports = [];
    const onProgress = (progress) => reports.push(progress) === 2 && controller.abort();
    expect(solve(endless, { seconds: 1000, signal: controller.signal, onProgress })).toEqual({ verdict: 'unknown' });
    expect(reports).toHaveLength(2);
    expect(reports[1].work).toBeGreaterThan(reports[0].work);
    expect(reports[1].fraction).toBeLessThan(1);
  });

  test.each([{ seconds: -1 }, { seconds: Number.NaN }, { work: -5 }])('%o is refused', (limits) => {
    expect(() => solve(endless, limits)).toThrow(/must be 0 or more/);
  });
});

test.each([
  ['winnable', 'sun="100" plants="peashooter"', 'basic 0 1'],
  ['won-by-waiting', 'mowers="0"', 'basic 0 1'],
  ['unwinnable', 'sun="0" plants="peashooter"', 'football 0 1'],
  ['no-win-found', 'sun="1000"', 'gargantuar 0 1 500'],
])('a builder is told that a level is %s', (kind, attributes, zombie) => {
  const level = levelOf(attributes, [zombie]);
  const assessment = assessLevel(level, { work: 50_000 });
  expect(assessment.kind).toBe(kind);
  if (kind === 'winnable')
    expect(after(level, assessment.solution)).toMatchObject({ status: 'won', turn: assessment.par });
});
