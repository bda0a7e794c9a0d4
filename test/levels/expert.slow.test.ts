import { describe, expect, test } from 'vitest';
import { ALL_LANES } from '../../src/lawn/board.ts';
import { wins } from '../../src/lawn/generate/auto-play.ts';
import { generateLevel } from '../../src/lawn/generate/generate.ts';
import { greedyPlayer } from '../../src/lawn/generate/greedy.ts';
import { HABITS, habitPlayer } from '../../src/lawn/generate/habits.ts';
import { dealLevel } from '../../src/lawn/level/deal.ts';
import { isFirstSet } from '../../src/lawn/roster.ts';
import { findWinningLine } from '../../src/lawn/solver/hint.ts';
import { newGame } from '../../src/lawn/state.ts';
import { digestOf, expectProven } from './support.ts';

const made = Array.from({ length: 4 }, (_, number) => {
  const [seed, progress] = [`seed ${number}`, []];
  return { seed, progress, ...generateLevel('expert', seed, (fraction) => progress.push(fraction)) };
});

describe.each(made)('the expert level of $seed', ({ level, solution, progress }) => {
  const { standing, waves } = dealLevel(level, '');
  const zombies = [...standing.map(({ type, y }) => ({ type, lane: y, turn: 0 })), ...waves.flat()];

  test('is won within par by its solution, and lost by doing nothing', () => {
    expectProven({ level, solution });
  });

  test('has both sets on both sides, and plants on the lawn', () => {
    expect(new Set(level.plants.map(isFirstSet)).size).toBe(2);
    expect(new Set(zombies.map(({ type }) => isFirstSet(type))).size).toBe(2);
    expect(level.planted.length).toBeGreaterThanOrEqual(3);
  });

  test.each(ALL_LANES)('attacks lane %i early and again, with no mower', (y) => {
    const turns = zombies.filter(({ lane }) => lane === y).map(({ turn }) => turn);
    expect(turns.length).toBeGreaterThanOrEqual(3);
    expect(turns[0]).toBeLessThanOrEqual(4);
    expect(level.mowers).not.toContain(y);
  });

  test('has a par within a tenth of its last arrival, before which nobody can win', () => {
    expect(level.par).toBeLessThan(1.1 * zombies.at(-1).turn);
  });

  test('reports progress that rises to 1', () => {
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress[0]).toBeLessThan(0.5);
    expect(progress.at(-1)).toBe(1);
  });
});

test('players that the generator never met win few', () => {
  const wonBy = (players) => made.filter(({ level }) => players.some((player) => wins(newGame(level, ''), player)));
  expect(wonBy(HABITS.map((habit) => habitPlayer({ ...habit, turnsAhead: 10 }))).length).toBe(0);
  expect(wonBy([greedyPlayer(({ sun }) => sun)]).length).toBeLessThanOrEqual(1);
});

test('the first hint needs no luck', () => {
  const [{ level, solution }] = made;
  expect(findWinningLine(dealLevel(level, ''), [], { work: 0 })).toEqual(solution);
});

// People share these by their seeds. If this fails, mend the code, never the value.
test('a seed’s level never changes', () => {
  expect(made.map(({ level }) => digestOf(level)).join(' ')).toBe(
    'd4187d789d3d 4811487d7afc 0c9cdfd7b5bd 16fdacbd8c5b',
  );
});
