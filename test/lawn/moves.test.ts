import { expect, test } from 'vitest';
import { lawn } from '../../src/i18n/it/lawn.ts';
import { formatMove, parseMove } from '../../src/lawn/index.ts';
import { unwrap } from './scenario.ts';

test.each([
  ['place sunflower 3 2', 'place sunflower 3 2'],
  ['  PLACE   Snow Pea  (3, 2) ', 'place snowpea 3 2'],
  ['wall-nut 3,2', 'place wallnut 3 2'],
  ['p 1 2', 'place peashooter 1 2'],
  ['place PM(0,4)', 'place potatomine 0 4'],
  ['patata mina 1 1', 'place potatomine 1 1'],
  ['Remove (3,2)', 'remove 3 2'],
  ['place s -1 0', 'place sunflower -1 0'],
  ['SKIP', 'skip'],
  ['  ', 'skip'],
])('%j is %s', (line, move) => {
  expect(formatMove(unwrap(parseMove(line, lawn.plants)))).toBe(move);
});

test.each([
  ['place sunflower a 1', { code: 'bad-arguments', notWhole: 'a' }],
  ['place sunflower 1.5 1', { code: 'bad-arguments', notWhole: '1.5' }],
  ['place sunflower 1', { code: 'bad-arguments' }],
  ['place sunflower 1 2 3', { code: 'bad-arguments' }],
  ['place 1 2', { code: 'bad-arguments' }],
  ['remove', { code: 'bad-arguments' }],
  ['skip 3', { code: 'bad-arguments' }],
  ['place dragon 1 1', { code: 'unknown-plant', typed: 'dragon' }],
  ['sunflwer 1 1', { code: 'unknown-plant', nearest: 'sunflower' }],
  ['dance', { code: 'unknown-command', typed: 'dance' }],
  [',', { code: 'unknown-command' }],
  ['constructor 1 1', { code: 'unknown-command' }],
])('%j is refused', (line, error) => {
  expect(parseMove(line).error).toMatchObject(error);
});
