import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COLUMNS, LAST_COLUMN } from '../../src/lawn/board.ts';
import { parseMove, SKIP } from '../../src/lawn/moves.ts';
import { play } from '../../src/lawn/play.ts';
import { newGame } from '../../src/lawn/state.ts';
import { view } from '../../src/lawn/view.ts';
import { arrowsFor } from '../../src/web/lawn/board/strokes.ts';
import { Outlook } from '../../src/web/lawn/outlook.ts';
import { anyLevel, anyMove, SEEDED } from '../lawn/arbitraries.ts';
import { Game, lawn, unwrap } from '../lawn/scenario.ts';

const after = ({ state }, line = 'skip') => Outlook.of(state, unwrap(parseMove(line)));
const legs = (outlook) =>
  [...outlook.routes.values()].flat().map(({ way, from, to }) => `${way} ${from.x},${from.y} ${to.x},${to.y}`);
const oneZombie = (type, planted = '') =>
  Game.of(`<Wave><Zombie type="${type}" lane="0"/></Wave>`, 'sun="200"', planted);

test('the fate and the wounds of a zombie follow the move that is aimed', () => {
  const game = lawn('. . . . . . . . FZ');
  expect(legs(after(game))).toEqual(['walk 8,0 7,0']);
  expect(after(game, 'place hypnoshroom 8 0').fates.get(0)).toBe('turns');
  const shot = after(game, 'place snowpea 8 0');
  expect(shot.fates.get(0)).toBe('bites');
  expect(Object.fromEntries(shot.damage)).toEqual({ 0: 3, '8 0': 2 });
});

test.each([
  ['a bite of Garlic', '. . . G+Z . . . . .', ['sidestep 3,0 3,1']],
  ['a vault', '. . . WN+VZ . . . . .', ['vault 3,0 2,0']],
  ['a step onto a Spring Bean', '. . SB FZ . . . . .', ['walk 3,0 2,0', 'flight 2,0 5,0']],
  ['a dodge onto a Garlic', 'P . . . DO . . . . / . . . . G . . . .', ['sidestep 4,0 4,1', 'sidestep 4,1 4,0']],
])('%s is drawn leg by leg', (_, picture, expected) => {
  expect(legs(after(lawn(picture)))).toEqual(expected);
});

test('a toll is marked where its zombies stand now, and tells the dead from the wounded', () => {
  const outlook = after(lawn('. . . . CB . FZ+FZ3+FZ9+GZ . .').skip(), 'skip');
  expect(outlook.blasts).toEqual([{ x: 4, y: 0, radius: 1, isLater: false }]);
  expect(outlook.tolls).toEqual([{ x: 5, y: 0, deaths: 2, damage: 15 }]);
});

test('one that arrives onto a mine is shown to die on the road, and the game to be won', () => {
  const mined = Game.of(
    '<Wave><Zombie type="basic" lane="0" turn="3"/></Wave>',
    '',
    '<Plant type="potatomine" x="8" y="0"/>',
  );
  const outlook = after(mined.skip(2));
  expect(outlook.tolls).toEqual([{ x: COLUMNS, y: 0, deaths: 1, damage: 0 }]);
  expect(outlook.wins).toBe(true);
});

test('a bomb that is being aimed shows where it will reach', () => {
  const game = lawn('. . . . . . . . Z', 'sun="150" plants="cherrybomb potatomine"');
  expect(after(game, 'place cherrybomb 2 3').blasts).toEqual([{ x: 2, y: 3, radius: 1, isLater: true }]);
  expect(after(game, 'place potatomine 2 3').blasts).toEqual([]);
});

test('a Garlic that is being aimed shows which way it will send', () => {
  const game = lawn('. . . . . . . . Z', 'sun="50" plants="garlic"');
  expect(['2 2', '3 2'].map((tile) => after(game, `place garlic ${tile}`).planted.sidestep)).toEqual(['up', 'down']);
});

test('a threat counts down from three turns ahead, and a move that averts it clears it', () => {
  const inTurns = (skips) => after(oneZombie('football').skip(skips)).threats.map((threat) => threat.inTurns);
  expect([6, 7, 8, 9].map(inTurns)).toEqual([[], [3], [2], [1]]);
  expect(after(oneZombie('football').skip(9), 'place wallnut 0 0').threats).toEqual([]);
});

test('a refused move has no outlook', () => {
  expect(after(oneZombie('basic'), 'remove 0 0')).toBeUndefined();
});

test('in any game, each zombie ends the turn where and as its outlook said', () => {
  const holds = (level, moves) => {
    let state = newGame(level, 'seed');
    for (const wanted of moves) {
      const outlook = Outlook.of(state, wanted) ?? Outlook.of(state, SKIP);
      if (!outlook) return;
      const before = view(state).zombies;
      state = unwrap(play(state, outlook.move)).state;
      const foreseen = before
        .filter(({ id }) => outlook.fates.get(id) !== 'dies')
        .map(({ id, x, y, hp }) => ({
          id,
          x,
          y,
          ...outlook.routes.get(id)?.at(-1).to,
          hp: hp - (outlook.damage.get(id) ?? 0),
        }))
        .filter(({ x }) => x <= LAST_COLUMN);
      const survivors = view(state).zombies.filter(({ id }) => id <= before.at(-1)?.id);
      expect(survivors.map(({ id, x, y, hp }) => ({ id, x, y, hp }))).toEqual(foreseen);
    }
  };
  fc.assert(fc.property(anyLevel, fc.array(anyMove, { minLength: 25, maxLength: 25 }), holds), {
    ...SEEDED,
    numRuns: 60,
  });
});

test('a crowd that walks together has one arrow, which turns with the lawn', () => {
  const { routes } = after(lawn('. . . . FZ+FZ+FZ . . . .'));
  const heads = (canvas) => arrowsFor(routes.values(), canvas).map(({ head }) => head.match(/rotate\((.*)\)/)[1]);
  expect(heads({ width: 900, height: 500, isUpright: false })).toEqual(['180']);
  expect(heads({ width: 500, height: 900, isUpright: true })).toEqual(['90']);
});
