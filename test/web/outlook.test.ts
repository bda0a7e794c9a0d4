import { expect, test } from 'vitest';
import { parseLevel } from '../../src/lawn/level/parse.ts';
import { SKIP } from '../../src/lawn/moves.ts';
import { play } from '../../src/lawn/play.ts';
import { newGame } from '../../src/lawn/state.ts';
import { Outlook } from '../../src/web/lawn/outlook.ts';

/** One zombie in lane 0, after some skips. */
function lawn(zombie, skips, plants = '') {
  const wave = `<WaveInfo><Wave><Zombie type="${zombie}" lane="0"/></Wave></WaveInfo>`;
  let state = newGame(parseLevel(`<LevelInfo sun="200">${plants}${wave}</LevelInfo>`).value, 'seed');
  for (let turn = 0; turn < skips; turn++) state = play(state, SKIP).value.state;
  return state;
}

const place = (plant, x) => ({ kind: 'place', plant, x, y: 0 });

test('the fate and the wounds of a zombie follow the move that is aimed', () => {
  const state = lawn('football', 1);
  expect(Outlook.of(state, SKIP).fates.get(0)).toBe('walks');
  expect(Outlook.of(state, place('hypnoshroom', 8)).fates.get(0)).toBe('turns');
  const shot = Outlook.of(state, place('snowpea', 8));
  expect(shot.fates.get(0)).toBe('bites');
  expect(Object.fromEntries(shot.damage)).toEqual({ 0: 3, '8 0': 2 });
});

test('one that walks onto a mine is shown to die, and the game to be won', () => {
  const outlook = Outlook.of(lawn('basic', 2, '<Plant type="potatomine" x="7" y="0"/>'), SKIP);
  expect(outlook.fates.get(0)).toBe('dies');
  expect(outlook.wins).toBe(true);
});

test('a threat counts down from three turns ahead, and a move that averts it clears it', () => {
  const inTurns = (skips) => Outlook.of(lawn('football', skips), SKIP).threats.map((threat) => threat.inTurns);
  expect([6, 7, 8, 9].map(inTurns)).toEqual([[], [3], [2], [1]]);
  expect(Outlook.of(lawn('football', 9), place('wallnut', 0)).threats).toEqual([]);
});

test('a refused move has no outlook', () => {
  expect(Outlook.of(lawn('basic', 0), { kind: 'remove', x: 0, y: 0 })).toBeUndefined();
});
