// Seeded positions with every piece.
import { pick } from '../../src/core/random.ts';
import { ALL_TILES } from '../../src/lawn/board.ts';
import { SKIP } from '../../src/lawn/moves.ts';
import { PLANT_TYPES, ZOMBIE_TYPES } from '../../src/lawn/roster.ts';
import { copyState, isOver } from '../../src/lawn/state.ts';
import { step } from '../../src/lawn/turn.ts';
import { ZOMBIES } from '../../src/lawn/zombies.ts';

/** From `least` to `most` things. */
export const some = (random, least, most, make) => Array.from({ length: least + random.below(most - least + 1) }, make);

/** A dealt level whose pieces are close enough together to meet. */
export function drawLevel(
  random,
  { plants = PLANT_TYPES, zombies = ZOMBIE_TYPES, mostPlants = 8, mostZombies = 5 } = {},
) {
  const width = 2 + random.below(4);
  const top = random.below(6 - width);
  const lane = () => top + random.below(width);
  const tiles = new Set(some(random, 0, mostPlants, () => ALL_TILES[9 * lane() + random.below(9)]));
  const arrivals = (least) =>
    some(random, least, 2, () => ({ type: pick(random, zombies), lane: lane(), turn: 1 + random.below(5) })).sort(
      (a, b) => a.turn - b.turn,
    );
  return {
    name: 'drawn',
    sun: 1_000,
    plants,
    mowers: [0, 1, 2, 3, 4].filter(() => random.below(5) === 0),
    planted: [...tiles].map((tile) => ({ type: pick(random, plants), ...tile })),
    standing: some(random, 1, mostZombies, () => {
      const type = pick(random, zombies);
      return { type, x: random.below(9), y: lane(), health: 1 + random.below(ZOMBIES[type].health) };
    }),
    waves: pick(random, [() => [[]], () => [[]], () => [arrivals(1)], () => [arrivals(0), arrivals(1)]])(),
  };
}

/** The end of the game after a move and then only skips. */
export function playedOut(state, move = SKIP) {
  const end = copyState(state);
  step(end, move);
  while (!isOver(end)) step(end, SKIP);
  return end;
}
