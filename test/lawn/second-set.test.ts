import { describe, expect, test } from 'vitest';
import { planWait, threats } from '../../src/lawn/forecast.ts';
import { legalMoves, newGame, parseLevel } from '../../src/lawn/index.ts';
import { Game, lawn, unwrap } from './scenario.ts';

const _ = '. . . . . . . . .';
const gameOf = (xml) => new Game(newGame(unwrap(parseLevel(xml)), ''));

// biome-ignore format: a row is a rule, the lawn before, the turns, and the lawn after
test.each([
  ['Garlic sends a zombie up from an even column', `${_} / . . G+Z . . . . . .`, 1, '. . Z . . . . . . / . . G2 . . . . . .'],
  ['and down from an odd one', `${_} / . G+Z . . . . . . .`, 1, `${_} / . G2 . . . . . . . / . Z . . . . . . .`],
  ['from lane 0 always down', '. . G+Z . . . . . .', 1, '. . G2 . . . . . . / . . Z . . . . . .'],
  ['from lane 4 always up', `${_} / ${_} / ${_} / ${_} / . G+Z . . . . . . .`, 1, `${_} / ${_} / ${_} / . Z . . . . . . .`],
  ['even with the bite that ends it', '. . G+GZ+Z . . . . . .', 1, '. . Z . . . . . . / . . GZ . . . . . .'],
  ['a zombie that has sidestepped has had its go', '. . G+FZ . . . . . . / . . WN . . . . . .', 1, '. . G1 . . . . . . / . . WN+FZ . . . . . .'],
  ['and keeps its place in the order', '. . G+BZ . . . . . . / P . WN+Z . . . . . .', 2, '. . G2 . . . . . . / P . WN17+BZ13+Z8 . . . . . .'],
  ['a turncoat bites one that has just stepped in', '. . G+Z . . . . . . / . . GZ^ . . . . . .', 1, '. . G2 . . . . . . / . . Z6+GZ^ . . . . . .'],

  ['a Spring Bean throws its whole tile, once', '. SB+Z+BZ . . . . . . .', 1, '. . . . Z+BZ . . . .'],
  ['to column 8 at most', '. . . . . . . SB FZ', 1, '. . . . . . . . FZ'],
  ['onto another', '. SB FZ . SB . . . .', 1, '. . . . . . . FZ .'],
  ['onto spikes, which act at once', '. SB FZ . SW . . . .', 1, '. . . . SW+FZ18 . . . .'],
  ['but not if it is eaten first', '. SB+GZ+Z . . . . . . .', 1, '. GZ+Z . . . . . . .'],

  ['zombies walk over a Spikeweed', '. . SW Z . . . . .', 4, '. Z6 SW . . . . . .'],
  ['but for a Gargantuar', '. . SW+GZ . . . . . .', 1, '. . GZ . . . . . .'],
  ['it spares a turncoat', '. . SW+Z^ . . . . . .', 1, '. . SW+Z^ . . . . . .'],

  ['a Cherry Bomb waits a turn', '. CB GZ . . . . . .', 1, '. CB GZ . . . . . .'],
  ['and hits the nine tiles around it', 'GZ . GZ GZ . . . . . / . CB . . . . . . . / GZ . . . . . . . . / . GZ . . . . . . .', 2, `GZ20 . GZ20 GZ . . . . . / ${_} / GZ20 . . . . . . . . / . GZ . . . . . . .`],
  ['or nothing', '. CB . . . . . . .', 2, _],

  ['a Torchwood doubles a shot, which then does not chill', 'SP TW . . . . . . GZ', 1, 'SP TW . . . . . . GZ29'],
  ['two are no better', 'P TW TW . . . . . GZ', 1, 'P TW TW . . . . . GZ31'],
  ['on the tile of the target too', 'P . TW+Z . . . . . .', 1, 'P . TW14+Z6 . . . . . .'],
  ['but not behind the shooter or the target', 'TW P . Z TW . . . .', 1, 'TW P . Z8 TW . . . .'],
  ['a Threepeater fires down three lanes', '. . . . . . . . Z / TP . . . . . . . Z / . . . . . . . . Z / . . . . . . . . Z', 1, '. . . . . . . . Z8 / TP . . . . . . . Z8 / . . . . . . . . Z8 / . . . . . . . . Z'],
  ["through the Torchwood of the shot's lane", '. TW . . . . . . Z / TP . . . . . . . Z', 1, '. TW . . . . . . Z6 / TP . . . . . . . Z8'],
  ['but not one in its own column', 'TW . . . . . . . Z / TP . . . . . . . .', 1, 'TW . . . . . . . Z8'],
  ['a column fires from lane 0 down', 'TP . . . . . . . . / SP . . . Z2 . GZ . .', 1, 'TP . . . . . . . . / SP . . . . . GZ32* . .'],

  ['a Vaulter runs, and jumps the first plant', '. WN . WN . VZ . . .', 3, '. WN VZ WN . . . . .'],
  ['then walks, and bites the next', '. WN . WN . VZ . . .', 6, '. WN19+VZ . WN . . . . .'],
  ['it keeps its pole on spikes', '. . WN SW VZ . . . .', 3, '. VZ10 WN SW . . . . .'],
  ['and fights a turncoat before it jumps', '. . WN+VZ+Z^ . . . . . .', 1, '. . WN+VZ11+Z9^ . . . . . .'],
  ['a Digger passes under plants and shots', 'P . . . WN DZ . . .', 4, 'P . . DZ WN . . . .'],
  ['shots go by it to the next', 'P . . . . DZ . . GZ', 1, 'P . . . . DZ . . GZ33'],
  ['it surfaces in column 3', 'P . . WN+DZ . . . . .', 1, 'P . . WN18+DZ10 . . . . .'],
  ['traps reach it', '. . . . . SW+DZ . . .', 1, '. . . . . SW+DZ10 . . .'],
  ['turncoats do not', '. . . . . DZ+GZ^ . . .', 1, '. . . . . DZ+GZ^ . . .'],
  ['a Dodger sidesteps once, when all have fired', 'P P . . . DO . . . / P . . . . . . . .', 1, 'P P . . . . . . . / P . . . . DO6 . . .'],
  ['and keeps its step count', 'P . . . DO . . . . / P . . . . . . . .', 2, 'P . . DO6 . . . . . / P . . . . . . . .'],
  ['traps do not move it', '. . SW+DO . . . . . .', 1, '. . SW+DO8 . . . . . .'],
  ['a Screen Door takes 1 less from each shot, and is chilled', 'P SP . . . . . . SZ', 1, 'P SP . . . . . . SZ12*'],
  ['after the doubling', 'P TW . . . . . . SZ', 1, 'P TW . . . . . . SZ12'],
  ['but all of a trap', '. . SW+SZ . . . . . .', 1, '. . SW+SZ13 . . . . . .'],
])('%s', (_rule, before, turns, after) => {
  lawn(before).skip(turns).shows(after);
});

test('a Vaulter jumps from column 0 into the house, where no blast reaches it', () => {
  const { status, zombies } = lawn('WN VZ . . . . . . . / CB . . . . . . . .', 'mowers=""').skip(2).view;
  expect([status, zombies]).toMatchObject(['lost', [{ x: -1, hp: 12 }]]);
});

test('the view shows what the new pieces will do', () => {
  const { plants, zombies } = lawn(`${_} / . G CB . DO . . DZ VZ`).view;
  expect(plants).toMatchObject([{ sidestep: 'down' }, { fuseIn: 2 }]);
  expect(zombies).toMatchObject([{ sidestep: 'up' }, { underground: true }, { hasPole: true, stepIn: 1 }]);
});

test('a warning follows a zombie that jumps, is thrown back or changes lanes', () => {
  expect(threats(lawn('. WN+VZ . . . . . . .').state)).toEqual([{ y: 0, loses: 'mower', inTurns: 3 }]);
  expect(threats(lawn('SB FZ . . . . . . .').state)).toEqual([]);
  expect(threats(lawn('G+FZ . . . . . . . .', 'mowers="0"').state)).toEqual([{ y: 1, loses: 'game', inTurns: 2 }]);
});

describe('standing zombies', () => {
  const STANDING = '<Zombie type="bucket" x="5" y="1" health="2"/><Plant type="peashooter" x="0" y="1"/>';

  test('can be the only wave', () => {
    const game = gameOf(`<LevelInfo>${STANDING}</LevelInfo>`);
    expect(game.view).toMatchObject({ remaining: 1, waves: 1, zombies: [{ x: 5, y: 1, hp: 2 }] });
    expect(game.skip().view.status).toBe('won');
  });

  test('belong to the first wave, and arrived before it', () => {
    const game = Game.of('<Wave><Zombie type="basic" lane="0"/></Wave>', '', '<Zombie type="bucket" x="5" y="1"/>');
    expect(game.skip().view).toMatchObject({
      remaining: 2,
      waves: 1,
      zombies: [{ type: 'bucket' }, { type: 'basic' }],
    });
  });
});

describe('a move limit', () => {
  const limited = () => gameOf('<LevelInfo moves="2" mowers=""><Zombie type="basic" x="4" y="0"/></LevelInfo>');

  test('counts skips, and then leaves only them', () => {
    const game = limited().skip();
    expect(game.view.movesLeft).toBe(1);
    expect(game.skip(2).view.movesLeft).toBe(0);
    expect(legalMoves(game.state)).toEqual([{ kind: 'skip' }]);
  });

  test('is checked right after the end of the game', () => {
    expect(limited().skip(2).refusal('remove 99 0')).toBe('no-moves-left');
    expect(limited().skip(10).refusal('remove 99 0')).toBe('game-over');
  });

  test('stops a wait before the last move, and after it nothing does', () => {
    expect(planWait(limited().state)).toEqual({ reason: 'last-move', turns: 1 });
    expect(planWait(limited().skip(2).state)).toEqual({ reason: 'game-over', turns: 8 });
  });

  test('is not in the view of a level without one', () => {
    expect(lawn(_).view).not.toHaveProperty('movesLeft');
  });
});
