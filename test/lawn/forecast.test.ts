import { describe, expect, test } from 'vitest';
import { digest } from '../../src/lawn/digest.ts';
import { planFinish, planWait, threats } from '../../src/lawn/forecast.ts';
import { nextBatch, schedule } from '../../src/lawn/schedule.ts';
import { Game, lawn } from './scenario.ts';

const RICH = 'sun="1000"';

describe('wait stops when', () => {
  test.each([
    ['affordable', 4, () => lawn('. . . . . . . . .', 'sun="25"')],
    ['arrival', 6, () => Game.of('<Wave><Zombie type="basic" turn="6"/></Wave>', RICH)],
    ['bitten', 4, () => lawn('. . WN . . FZ . . .')],
    ['threat', 5, () => lawn('. . . . . FZ . . .')],
    ['game-over', 1, () => lawn('FZ . . . . . . . .', 'mowers=""')],
  ])('%s', (reason, turns, game) => {
    expect(planWait(game().state)).toEqual({ reason, turns });
  });

  test('but not at every further bite', () => {
    expect(planWait(lawn('. WN+GZ . . . . . . .').skip().state)).toEqual({ reason: 'threat', turns: 9 });
  });
});

test('a lane about to fall is pointed out, with what it loses', () => {
  expect(threats(lawn('. FZ . . . . . . .').state)).toEqual([{ y: 0, loses: 'mower', inTurns: 2 }]);
  expect(threats(lawn('Z . . . . . . . .', 'mowers=""').state)).toEqual([{ y: 0, loses: 'game', inTurns: 2 }]);
  expect(threats(lawn('P Z2 . . . . . . .').state)).toEqual([]);
});

test('finishing is offered only where skipping wins', () => {
  const wave = '<Wave><Zombie type="football" lane="0"/></Wave>';
  expect(planFinish(Game.of(wave).state)).toEqual({ turns: 10, mowers: 1 });
  expect(planFinish(Game.of(wave, 'mowers=""').state)).toBeUndefined();
});

test('the schedule shows all that is still to come', () => {
  const { state } = Game.of(
    '<Wave><Zombie type="basic" lane="0"/><Zombie type="bucket" lane="3" turn="4" count="2"/></Wave><Wave><Zombie type="basic" lane="1" turn="2"/></Wave>',
  ).skip();
  const next = { waveTurn: 4, inTurns: 3, groups: [{ type: 'bucket', lane: 3, count: 2 }] };
  expect(nextBatch(state)).toEqual(next);
  expect(schedule(state)).toEqual([
    { wave: 1, batches: [next] },
    { wave: 2, batches: [{ waveTurn: 2, inTurns: null, groups: [{ type: 'basic', lane: 1, count: 1 }] }] },
  ]);
});

test('a digest gathers a crowd into one item', () => {
  expect(digest(lawn('P . PM+Z+Z+Z . . . . . .').skip(3).events)).toEqual([
    { code: 'shot', shots: 1, damage: 2 },
    { code: 'bit-plant', plants: [{ type: 'potatomine', x: 2, y: 0 }] },
    { code: 'exploded', plants: [{ type: 'potatomine', x: 2, y: 0 }] },
    { code: 'died', crowds: [{ type: 'basic', lane: 0, count: 3 }] },
  ]);
});
