import { expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random.ts';
import { formatMove } from '../../src/lawn/moves.ts';
import { legalMoves } from '../../src/lawn/play.ts';
import { Budget } from '../../src/lawn/solver/budget.ts';
import { winningLastMoves } from '../../src/lawn/solver/last-move.ts';
import { startOf } from '../../src/lawn/state.ts';
import { drawLevel, playedOut } from '../lawn/positions.ts';

test('the winning last moves are exactly those that win when played out', () => {
  const random = seededRandom('last move');
  const met = { lost: 0, saved: 0, safe: 0 };
  for (let count = 0; count < 100; count++) {
    const start = startOf({ ...drawLevel(random, { mostZombies: 4 }), moves: 1 });
    const winning = legalMoves(start).filter((move) => playedOut(start, move).status === 'won');
    const found = [...winningLastMoves(start, new Budget({ work: Infinity }, 0))];
    expect(found.map(formatMove).sort(), JSON.stringify(start.level)).toEqual(winning.map(formatMove).sort());
    met[winning.length === 0 ? 'lost' : winning[0].kind === 'skip' ? 'safe' : 'saved']++;
  }
  expect(Math.min(...Object.values(met))).toBeGreaterThan(10);
});
