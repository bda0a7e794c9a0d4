import { expect, test } from 'vitest';
import { occupantsOf } from '../../src/app/occupants.ts';
import { lawn } from '../lawn/scenario.ts';
import { WORDS } from '../support/words.ts';

const described = (tile, language = 'en') =>
  occupantsOf(lawn(`. . . . . . . . . / . . . . . ${tile} . . .`).view, { x: 5, y: 1 }).map(WORDS[language].occupants);

test.each([
  ['S', 'Sunflower, health 5, gives sun in 4 turns'],
  ['PM', 'Potato Mine, health 15, armed in 3 turns'],
  ['CB', 'Cherry Bomb, health 5, goes off in 2 turns'],
  ['G', 'Garlic, health 3, sends its biter to lane 2'],
  ['NZ9*^', 'Newspaper Zombie, health 9, chilled, hypnotized, paper dropped, steps in 2 turns'],
  ['VZ', 'Vaulter Zombie, health 12, with its pole, steps next turn'],
  ['DZ', 'Digger Zombie, health 12, underground, steps in 2 turns'],
  ['DO', 'Dodger Zombie, health 10, sidesteps to lane 2 if shot, steps in 2 turns'],
])('%s is described with all that the rules will use', (tile, expected) => {
  expect(described(tile)).toEqual([expected]);
});

test('the plant comes first, and only those alike in every trait are counted together', () => {
  expect(described('Z+Z7+WN+Z', 'it').map((line) => line.replace(/^(\d × )?[^,]*/, '$1…'))).toEqual([
    '…, salute 20',
    '2 × …, salute 10, avanza tra 2 turni',
    '…, salute 7, avanza tra 2 turni',
  ]);
});
