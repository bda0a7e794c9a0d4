import fc from 'fast-check';
import { PLANT_TYPES } from '../../src/lawn/plants.ts';
import { ZOMBIE_TYPES } from '../../src/lawn/zombies.ts';

export const SEEDED = { seed: 20_261_225, numRuns: 150 };

const between = (min, max) => fc.integer({ min, max });
const plant = fc.constantFrom(...PLANT_TYPES);
const text = fc
  .array(fc.constantFrom('a', 'Z', 'è', '🌻', '<', '>', '&', '"', "'", ']]>', '&amp;', 'x y', '/', '字'), {
    minLength: 1,
    maxLength: 6,
  })
  .map((parts) => parts.join(''));
const plain = { noNullPrototype: true };

const entry = fc.record(
  { type: fc.constantFrom(...ZOMBIE_TYPES), lane: between(0, 4), turn: between(1, 12), count: between(1, 3) },
  { ...plain, requiredKeys: ['type', 'turn', 'count'] },
);
const standing = fc.record(
  { type: fc.constantFrom(...ZOMBIE_TYPES), x: between(0, 8), y: between(0, 4), health: between(1, 10) },
  { ...plain, requiredKeys: ['type', 'x', 'y'] },
);
const wave = fc.oneof(
  between(1, 30).map((size) => ({ kind: 'classic', size })),
  fc.array(entry, { minLength: 1, maxLength: 5 }).map((zombies) => ({ kind: 'listed', zombies })),
);

export const anyLevel = fc.record(
  {
    name: text,
    author: text,
    tip: text,
    par: between(1, 99),
    sun: fc.constantFrom(0, 100, 400, 5000),
    plants: fc.oneof(fc.constant([...PLANT_TYPES]), fc.shuffledSubarray([...PLANT_TYPES])),
    mowers: fc.subarray([0, 1, 2, 3, 4]),
    planted: fc.uniqueArray(fc.record({ type: plant, x: between(0, 8), y: between(0, 4) }, plain), {
      maxLength: 6,
      selector: ({ x, y }) => `${x} ${y}`,
    }),
    standing: fc.array(standing, { minLength: 1, maxLength: 3 }),
    moves: between(1, 60),
    waves: fc.array(wave, { minLength: 1, maxLength: 3 }),
  },
  { ...plain, requiredKeys: ['name', 'sun', 'plants', 'mowers', 'planted', 'waves'] },
);

/** Legal or not. */
export const anyMove = fc.oneof(
  fc.constant({ kind: 'skip' }),
  fc.record({ kind: fc.constant('place'), plant, x: between(-1, 9), y: between(0, 5) }),
  fc.record({ kind: fc.constant('remove'), x: between(0, 8), y: between(0, 4) }),
);

/** Ways to damage a text: each cuts some of it out at one place and puts something else in. */
export const anyDamage = fc.array(
  fc.record({
    at: fc.nat(),
    cut: between(0, 12),
    insert: fc.constantFrom('', '<', '"', '-1', '1e9', '\0', '{', 'null', '&x;', '99999999999', '<Wave>'),
  }),
  { minLength: 1, maxLength: 3 },
);

export function damage(original, edits) {
  return edits.reduce((text, { at, cut, insert }) => {
    const start = at % (text.length + 1);
    return text.slice(0, start) + insert + text.slice(start + cut);
  }, original);
}
