import { describe, expect, test } from 'vitest';
import { SKIP } from '../../src/lawn/moves.ts';
import { findWinningLine } from '../../src/lawn/solver/hint.ts';
import { reviewGame } from '../../src/lawn/solver/review.ts';
import { solve } from '../../src/lawn/solver/solve.ts';
import { lawn } from '../lawn/scenario.ts';
import { after, dealt, gameBy, levelOf, movesOf, skips } from './support.ts';

const WORK = { work: 300_000 };

describe('hints', () => {
  test.each([
    ['last-stand', ['s 0 2', 's 1 2', 'skip']],
    ['long-winter', ['skip', 'skip', 's 4 4']],
    ['level', ['wallnut 8 0', 'skip']],
  ])('on %s win after the player has gone their own way', (id, moves) => {
    const [level, played] = [dealt(id), movesOf(...moves)];
    expect(after(level, [...played, ...findWinningLine(level, played, WORK)]).status).toBe('won');
  });
});

describe('the review', () => {
  const lostGame = (level) => gameBy(level, () => SKIP).moves;

  test('finds the very last turn from which there was a win', () => {
    const level = levelOf('sun="100" plants="peashooter"', ['football 2 1']);
    const played = lostGame(level);
    const { turn, line } = reviewGame(level, played, { work: 5_000_000 });
    expect(after(level, [...played.slice(0, turn), ...line]).status).toBe('won');
    expect(solve(after(level, played.slice(0, turn + 1)), { work: 5_000_000 }).verdict).toBe('unwinnable');
  });

  test.each(['night-shift', 'level'])('of %s gives a line that wins from a turn in mid-game', (id) => {
    const level = dealt(id);
    const played = lostGame(level);
    const { turn, line } = reviewGame(level, played, { work: 400_000 });
    expect(turn).toBeGreaterThan(0);
    expect(after(level, [...played.slice(0, turn), ...line]).status).toBe('won');
  });

  test('finds the move that lost a level with a move limit', () => {
    const { level: drawn } = lawn('P . . . . . . . . / . . . . . FZ10 . . .').state;
    const level = { ...drawn, sun: 50, plants: ['garlic'], mowers: [], waves: [[]], moves: 3 };
    const played = [...movesOf('skip', 'g 3 1'), ...skips(5)];
    expect(after(level, played).status).toBe('lost');
    const { turn, line } = reviewGame(level, played, { work: Infinity });
    expect([turn, after(level, [...played.slice(0, turn), ...line]).status]).toEqual([1, 'won']);
  });

  test('has nothing to offer where there never was a win', () => {
    const level = levelOf('sun="0" plants="peashooter"', ['football 2 1']);
    expect(reviewGame(level, lostGame(level), { work: Infinity })).toBeUndefined();
  });
});
