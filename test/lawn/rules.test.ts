import { describe, expect, test } from 'vitest';
import { Game, lawn } from './scenario.ts';

const EMPTY = '. . . . . . . . .';
const basic = (attributes = '') => `<Wave><Zombie type="basic" lane="0" ${attributes}/></Wave>`;

describe('moves', () => {
  test('placing costs sun and a turn; removing refunds nothing', () => {
    const game = lawn(EMPTY, '').play('place peashooter 3 0').shows('. . . P . . . . .');
    expect(game.view).toMatchObject({ turn: 1, sun: 0 });
    expect(game.play('remove 3 0').shows(EMPTY).view).toMatchObject({ turn: 2, sun: 0 });
  });

  test('a plant may go under a zombie, which bites it at once', () => {
    lawn('. . . . Z . . . .').play('place wallnut 4 0').shows('. . . . WN19+Z . . . .');
  });

  test.each([
    ['place wallnut 9 0', 'off-board'],
    ['remove -1 0', 'off-board'],
    ['remove 1 0', 'no-plant'],
    ['place wallnut 0 0', 'plant-not-offered'],
    ['place snowpea 0 0', 'tile-taken'],
    ['place snowpea 1 0', 'not-enough-sun'],
  ])('the first failing check names the refusal: %s is %s', (line, code) => {
    expect(lawn('S . . . . . . . .', 'plants="snowpea"').refusal(line)).toBe(code);
  });

  test('a finished game refuses even a move off the board as game-over', () => {
    expect(lawn('FZ . . . . . . . .', 'mowers=""').skip().refusal('remove 99 0')).toBe('game-over');
  });
});

describe('sun', () => {
  test('25 falls every fourth turn', () => {
    const game = lawn(EMPTY, 'sun="0"');
    expect([3, 1, 3, 1].map((turns) => game.skip(turns).view.sun)).toEqual([0, 25, 25, 50]);
  });

  test('a Sunflower gives 50 at every fourth turn of its own age', () => {
    const game = lawn(EMPTY, 'sun="50"').skip().play('place sunflower 0 0');
    expect(game.view.plants[0].sunIn).toBe(3);
    expect([2, 1, 3, 1].map((turns) => game.skip(turns).view.sun)).toEqual([25, 75, 100, 150]);
  });

  test("a level's own Sunflower has age 1 in turn 1", () => {
    expect(lawn('S . . . . . . . .', 'sun="0"').skip(4).view.sun).toBe(75);
  });
});

describe.each([
  ['a Peashooter hits the nearest zombie', 'P . . . Z . . Z .', 1, 'P . . . Z8 . . Z .'],
  ['of several on a tile, the first to arrive', 'P . . . BZ+Z . . . .', 1, 'P . . . BZ13+Z . . . .'],
  ['and one on its own tile', '. . P+Z . . . . . .', 1, '. . P9+Z8 . . . . . .'],
  ['but not one to its left', '. Z P . . . . . .', 1, '. Z P . . . . . .'],
  ['nor a hypnotized one', 'P . Z^ . . Z . . .', 1, 'P . Z^ . . Z8 . . .'],
  ['a dead zombie draws no second shot', 'P P . . Z2 . Z . .', 1, 'P P . . . . Z8 . .'],
  ['shooters fire from the lowest column up', 'P SP . . Z2 . Z . .', 1, 'P SP . . . . Z7* . .'],
  ['a zombie shot dead while eating does not bite', 'P . WN+Z2 . . . . . .', 1, 'P . WN . . . . . .'],
  ['a Snow Pea chills: a Football takes two turns a tile', 'SP . . . . . . . FZ', 4, 'SP . . . . . FZ8* . .'],
  ['a chill does not change the bite', '. . WN+FZ* . . . . . .', 1, '. . WN18+FZ* . . . . . .'],

  ['a Basic takes two turns a tile', '. . . . . . . . Z', 6, '. . . . . Z . . .'],
  ['so does a Bucket', '. . . . . . . . BZ', 6, '. . . . . BZ . . .'],
  ['a Football takes one', '. . . . . . . . FZ', 6, '. . FZ . . . . . .'],
  ['a Gargantuar takes three', '. . . . . . . . GZ', 6, '. . . . . . GZ . .'],
  ['a Newspaper takes two', '. . . . . . . . NZ11', 6, '. . . . . NZ11 . . .'],
  ['and one at health 10', '. . . . . . . . NZ10', 6, '. . NZ10 . . . . . .'],
  ['a Wall-nut holds a Gargantuar for five bites', '. . WN+GZ . . . . . .', 4, '. . WN4+GZ . . . . . .'],
  ['a Football has a Sunflower left after two bites', '. . S+FZ . . . . . .', 2, '. . S1+FZ . . . . . .'],
  ['and none after the third', '. . S+FZ . . . . . .', 3, '. . FZ . . . . . .'],

  ['a Gargantuar that bites a Hypno-shroom is hypnotized', '. . HS+GZ . . . . . .', 1, '. . GZ^ . . . . . .'],
  ['the next on the tile bites the turncoat at once', '. . HS+Z+FZ . . . . . .', 1, '. . Z8^+FZ . . . . . .'],
  ['a turncoat walks right, past plants', '. FZ^ WN . . . . . .', 3, '. . WN . FZ^ . . . .'],
  ['and is gone past column 8', '. . . . . . . . FZ^', 1, EMPTY],
  ['a zombie bites a rival before a plant', '. . WN+GZ^+Z . . . . . .', 1, '. . WN+GZ34^+Z6 . . . . . .'],
  ['a rival killed first does not bite back', '. . GZ^+Z4 . . . . . .', 1, '. . GZ^ . . . . . .'],

  ['an unarmed mine is eaten like any plant', '. . PM+Z . . . . . .', 2, '. . PM13+Z . . . . . .'],
  ['at age 3 it deals 10 to its whole tile', '. . PM+Z+BZ . . . . . .', 3, '. . BZ5 . . . . . .'],
  ['it waits for a zombie to walk on', '. . PM . . . . FZ .', 5, '. . FZ10 . . . . . .'],
  ['and ignores a turncoat', 'GZ^ PM . . . . . . .', 4, '. PM+GZ^ . . . . . . .'],

  ['a mower clears its lane, turncoats too, and spares plants', 'FZ . WN . Z^ . . GZ .', 1, '. . WN . . . . . .'],
])('%s', (_, before, turns, after) => {
  test(`${before}  →  ${after}`, () => {
    lawn(before).skip(turns).shows(after);
  });
});

describe('digging and planting under zombies', () => {
  test('two zombies eating a Wall-nut walk on once it is dug up', () => {
    lawn('. . WN+Z+Z . . . . . .').skip().play('remove 2 0').skip().shows('. Z+Z . . . . . . .');
  });

  test('biting leaves the step count as it is', () => {
    lawn('. . Z . . . . . .').skip().play('place wallnut 2 0', 'remove 2 0').shows('. Z . . . . . . .');
  });

  test('a mine under a chilled zombie goes off once armed', () => {
    lawn('. . BZ* . . . . . .').play('place potatomine 2 0').skip(2).shows('. . BZ5* . . . . . .');
  });
});

describe('the house', () => {
  test('a mower is used once', () => {
    expect(lawn('FZ . . . . . . . .').skip().view).toMatchObject({
      status: 'playing',
      mowers: [false, true, true, true, true],
    });
  });

  test('without one the game is lost, and the zombie stays at -1', () => {
    expect(lawn('FZ . . . . . . . .', 'mowers="1"').skip().view).toMatchObject({
      status: 'lost',
      zombies: [{ x: -1 }],
    });
  });

  test('the rest of the losing turn is still played', () => {
    const game = Game.of(
      '<Wave><Zombie type="football" lane="0"/><Zombie type="basic" lane="1" turn="10"/></Wave>',
      'mowers=""',
    );
    expect(game.skip(10).events.map(({ kind }) => kind)).toEqual(['walked', 'lost', 'arrived']);
  });
});

describe('waves', () => {
  test('zombies arrive at column 8 in their turn, in the order listed', () => {
    const game = Game.of(
      '<Wave><Zombie type="basic" lane="0" turn="3"/><Zombie type="bucket" lane="0" turn="2"/><Zombie type="gargantuar" lane="0" turn="2"/></Wave>',
    );
    game.skip().shows(EMPTY).skip(2).shows('. . . . . . . . BZ+GZ+Z');
  });

  test('an armed mine in column 8 meets an arrival in the same turn', () => {
    expect(Game.of(basic('turn="3"'), '', '<Plant type="potatomine" x="8" y="0"/>').skip(3).view.status).toBe('won');
  });

  test('a cleared wave lasts seven turns; the next starts from its own turn 1', () => {
    const game = Game.of(basic() + basic('count="2"'), '', '<Plant type="snowpea" x="0" y="0"/>');
    expect(game.skip(6).view).toMatchObject({ wave: 1, remaining: 0 });
    expect(game.skip().view).toMatchObject({ wave: 2, remaining: 2, zombies: [] });
    expect(game.skip().view.zombies).toHaveLength(2);
  });

  test('hypnotizing the last zombie wins', () => {
    expect(Game.of(basic(), 'sun="125"').skip().play('place hypnoshroom 8 0').view.status).toBe('won');
  });

  test('so does mowing it', () => {
    expect(Game.of(basic()).skip(19).view).toMatchObject({ status: 'won', turn: 19 });
  });

  test.each([1, 4, 7])('of a classic wave of %i, exactly that many arrive and the level ends', (size) => {
    const game = Game.of(`<NumZombies>${size}</NumZombies>`);
    let arrived = 0;
    while (game.view.status === 'playing')
      arrived += game.skip().events.filter(({ kind }) => kind === 'arrived').length;
    expect([arrived, game.view.status]).toEqual([size, 'won']);
  });
});
