import { describe, expect, test } from 'vitest';
import { playOut } from '../../src/lawn/generate/auto-play.ts';
import { greedyPlayer, TIE_BREAKS } from '../../src/lawn/generate/greedy.ts';
import { habitPlayer } from '../../src/lawn/generate/habits.ts';
import { formatMove, SKIP } from '../../src/lawn/moves.ts';
import { startOf } from '../../src/lawn/state.ts';
import { gameBy, levelOf } from '../solver/support.ts';

const opening = (level, player, turns) => gameBy(level, player).moves.slice(0, turns).map(formatMove);

describe('a habit', () => {
  const habit = { sunflowers: 2, turnsAhead: Infinity, worry: 'share', heedsWarnings: false };
  const zombies = ['basic 0 1', 'gargantuar 1 1', 'football 2 1', 'basic 4 1'];

  test('sows the quietest lane, and then shoots where the most health is coming', () => {
    expect(opening(levelOf('sun="300"', zombies), habitPlayer(habit), 4)).toEqual([
      'place sunflower 0 3',
      'place sunflower 1 3',
      'place peashooter 0 1',
      'place peashooter 0 2',
    ]);
  });

  test('that heeds warnings first saves the lane that would fall first', () => {
    const player = habitPlayer({ ...habit, sunflowers: 0, heedsWarnings: true });
    expect(opening(levelOf('sun="100"', zombies), player, 2)).toEqual(['place peashooter 0 2', 'skip']);
  });

  test('makes do with the shooter on offer, and keeps to a move limit', () => {
    const level = levelOf('sun="900" plants="snowpea" moves="1"', zombies);
    expect(opening(level, habitPlayer(habit), 2)).toEqual(['place snowpea 0 1', 'skip']);
  });
});

describe('the greedy player', () => {
  test('takes the soonest win', () => {
    const level = levelOf('sun="100" plants="peashooter potatomine"', ['basic 2 1']);
    expect(playOut(startOf(level), greedyPlayer(TIE_BREAKS.idle))).toMatchObject({ status: 'won', turn: 3 });
  });

  test('goes by its tie-break when two lanes would fall together', () => {
    const level = levelOf('sun="200" plants="peashooter"', ['basic 1 1', 'basic 3 1']);
    expect(opening(level, greedyPlayer(TIE_BREAKS.idle), 1)).toEqual(['skip']);
    expect(opening(level, greedyPlayer(TIE_BREAKS.fierce), 2)).toEqual([
      'place peashooter 0 1',
      'place peashooter 0 3',
    ]);
  });
});

test('a game is given up at the last turn', () => {
  const start = startOf(levelOf('', ['basic 0 9000']));
  expect(playOut(start, () => SKIP, 50)).toMatchObject({ status: 'playing', turn: 50 });
});
