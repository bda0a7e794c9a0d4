import { describe, expect, test } from 'vitest';
import { generateLevel } from '../../src/lawn/generate/generate.ts';
import { solve, view } from '../../src/lawn/index.ts';
import { dealLevel } from '../../src/lawn/level/deal.ts';
import { classicLevel } from '../../src/lawn/level/level.ts';
import { SKIP } from '../../src/lawn/moves.ts';
import { compareWins, replay, tidy } from '../../src/lawn/solver/line.ts';
import { mowersUsed, startOf } from '../../src/lawn/state.ts';
import { after, dealt, levelOf, movesOf, skips } from './support.ts';

const FIRST_WIN = { work: 10_000_000, stopAtFirstWin: true };

function expectWin(level, solution, played = []) {
  expect(solution.verdict).toBe('winnable');
  const end = after(level, [...played, ...movesOf(...solution.moves)]);
  expect(end.status).toBe('won');
  expect(solution.turns).toBe(end.turn - played.length);
  expect(solution.mowersUsed).toBe(mowersUsed(end) - mowersUsed(after(level, played)));
}

describe('finding a win', () => {
  test.each([
    ['three short waves', [5, 10, 15]],
    ['ten long waves', [5, 10, 20, 30, 40, 50, 60, 70, 70, 70]],
  ])('%s, for 20 seeds', (name, sizes) => {
    for (let seed = 0; seed < 20; seed++) {
      const level = dealLevel(classicLevel(name, sizes), String(seed));
      expectWin(level, solve(startOf(level), FIRST_WIN));
    }
  });

  test('hard generated levels, without their solutions', () => {
    for (let seed = 0; seed < 10; seed++) {
      const level = dealLevel(generateLevel('hard', String(seed)).level, '');
      expectWin(level, solve(startOf(level), FIRST_WIN));
    }
  });

  test('from the middle of a game, which it leaves as it was', () => {
    const level = dealt('level', 'middle');
    const played = [...movesOf('s 0 0', 's 0 1'), ...skips(22)];
    const state = after(level, played);
    const before = view(state);
    expect(mowersUsed(state)).toBeGreaterThan(0);
    expectWin(level, solve(state, FIRST_WIN), played);
    expect(view(state)).toEqual(before);
  });

  test('when the zombies come in turn 10,000', () => {
    const level = levelOf('sun="0"', ['gargantuar 1 10000 3', 'football 3 10000 3']);
    expectWin(level, solve(startOf(level), { work: 5_000_000, stopAtFirstWin: true }));
  });

  test('when the front row must be replanted for a hundred waves', () => {
    const level = dealLevel({ ...classicLevel('siege', Array(100).fill(50)), sun: 1_000_000 }, '');
    expectWin(level, solve(startOf(level), FIRST_WIN));
  });

  test('a finished game needs no search', () => {
    const level = dealt('first-pea');
    const won = after(level, [...movesOf('p 0 2'), ...skips(10)]);
    expect(solve(won)).toEqual({ verdict: 'winnable', moves: [], turns: 0, mowersUsed: 0 });
    expect(solve(after(level, skips(19)))).toEqual({ verdict: 'unwinnable' });
  });
});

describe('improving it', () => {
  test('saves a mower even at the price of turns', () => {
    const level = levelOf('sun="100" plants="peashooter" mowers="2"', ['football 2 1', 'basic 2 1']);
    expect(after(level, skips(10)).status).toBe('won');
    const solution = solve(startOf(level), { work: 300_000 });
    expectWin(level, solution);
    expect(solution.mowersUsed).toBe(0);
    expect(solution.turns).toBeGreaterThan(10);
  });

  test('beats the first win, and leaves no move that could be a skip', () => {
    const start = startOf(dealt('level', 'better'));
    const first = solve(start, FIRST_WIN);
    const best = replay(start, movesOf(...solve(start, { work: 400_000, startFrom: first.moves }).moves));
    expect(best.turns).toBeLessThan(first.turns);
    for (const [index, move] of best.line.entries()) {
      const without = move.kind !== 'skip' && replay(start, best.line.with(index, SKIP));
      if (without) expect(compareWins(without, best)).toBeGreaterThan(0);
    }
  });

  test('moves a shooter to the back, even where that ends the game before the later moves', () => {
    const start = startOf(levelOf('sun="200"', ['basic 2 1']));
    const untidy = replay(start, [...skips(4), ...movesOf('p 8 2'), ...skips(6), ...movesOf('p 0 2')]);
    expect(tidy(start, untidy).line).toEqual([...skips(4), ...movesOf('p 0 2'), ...skips(4)]);
  });

  test('stops by itself when it gains nothing more', () => {
    expect(solve(startOf(dealt('first-pea')), { work: Infinity })).toMatchObject({ turns: 11, mowersUsed: 0 });
  });
});
