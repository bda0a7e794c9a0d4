import { createHash } from 'node:crypto';
import { expect } from 'vitest';
import { parseLevel } from '../../src/lawn/index.ts';
import { dealLevel } from '../../src/lawn/level/deal.ts';
import { writeLevel } from '../../src/lawn/level/write.ts';
import { SKIP } from '../../src/lawn/moves.ts';
import { mowersUsed } from '../../src/lawn/state.ts';
import { after, gameBy } from '../solver/support.ts';

export const digestOf = (level) => createHash('sha256').update(writeLevel(level)).digest('hex').slice(0, 12);

/** Checks a level as a player gets it: from its XML, with a seed of their own. */
export function expectProven({ level, solution }) {
  const deal = dealLevel(parseLevel(writeLevel(level)).value, 'any');
  const end = after(deal, solution);
  expect(end.status).toBe('won');
  expect(end.turn).toBeLessThanOrEqual(deal.par);
  expect(mowersUsed(end)).toBe(0);
  expect(gameBy(deal, () => SKIP).isWon).toBe(false);
}
