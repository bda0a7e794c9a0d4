import { expect, test } from 'vitest';
import { Budget } from '../../src/lawn/solver/budget.ts';
import { replay } from '../../src/lawn/solver/line.ts';
import { Prover } from '../../src/lawn/solver/proof.ts';
import { startOf } from '../../src/lawn/state.ts';
import { lawn } from '../lawn/scenario.ts';

const _ = '. . . . . . . . .';

// biome-ignore format: a row is what the win needs, the lawn, and the level's setting
test.each([
  ["another lane's mower", 'Z . . . . . . . .', { plants: ['garlic'], sun: 50, mowers: [1] }],
  ["another lane's fire", '. . . FZ4 . . . . . / P . . . . . . . .', { plants: ['garlic'], sun: 50 }],
  ['a lane that no zombie starts in', 'P . DO4 . . . . . .', { plants: ['peashooter'], sun: 100 }],
  ['a shooter in the next lane', `${_} / WN+FZ2 . . . . . . . .`, { plants: ['threepeater'], sun: 225 }],
  ['a bomb behind the last zombie', 'S+Z . . . . . . . . / WN . . . . . . . . / S+Z . . . . . . . .', { plants: ['cherrybomb'], sun: 150 }],
  ['a trap behind a zombie that is then thrown', '. SB+FZ2 . . . . . . .', { plants: ['spikeweed'], sun: 75, moves: 1 }],
])('a proof does not cut out a win that needs %s', (_, picture, setting) => {
  const start = startOf({ ...lawn(picture).state.level, mowers: [], waves: [[]], ...setting });
  const lines = new Prover(start).advance(Infinity, new Budget({ work: Infinity }, 0));
  expect(lines).not.toBe('lost');
  expect(lines.filter((line) => replay(start, line))).not.toEqual([]);
});
