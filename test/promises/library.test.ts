// What the library has gained since the recordings of release 7e12125, and is promised in the same way.
import { describe, expect, test } from 'vitest';
import * as lawn from '../../src/lawn/index.ts';
import { computer } from '../support/computer.ts';

function statusAfter({ level, solution }) {
  let state = lawn.newGame(level, 'any');
  for (let turn = 0; lawn.view(state).status === 'playing'; turn++) {
    state = lawn.play(state, solution[turn] ?? { kind: 'skip' }).value.state;
  }
  return lawn.view(state).status;
}

test('the lawn entry exports these, and nothing by accident', () => {
  expect(Object.keys(lawn).sort().join(' ')).toBe(
    'PLANTS ZOMBIES campaign census dailyLevel dailyTactic endlessLevel formatMove generateLevel legalMoves newGame ' +
      'parseLevel parseMove play solve tactics view',
  );
});

test("the campaign is the command's", async () => {
  const [listed] = await computer().json(['lawn', 'campaign']);
  expect(listed).toMatchObject(lawn.campaign().map(({ id, level }) => ({ id, name: level.name, par: level.par })));
});

describe.each([
  ['generateLevel', () => lawn.generateLevel('easy', 'picnic'), []],
  ['dailyLevel', () => lawn.dailyLevel('2026-12-01'), []],
  ['tactics', () => lawn.tactics()[0], ['id', 'rating', 'themes']],
  ['dailyTactic', () => lawn.dailyTactic('2026-12-01'), ['id', 'rating', 'themes']],
])('%s', (_, make, fields) => {
  test('gives these fields, and a solution that wins', () => {
    const made = make();
    expect(Object.keys(made).sort()).toEqual([...fields, 'level', 'solution'].sort());
    expect(statusAfter(made)).toBe('won');
  });
});

test('a census counts lines and wins, or gives nothing past its limits', () => {
  const xml = '<LevelInfo mowers="" moves="1" plants="peashooter"><Zombie type="basic" x="8" y="2"/></LevelInfo>';
  const state = lawn.newGame(lawn.parseLevel(xml).value, '');
  expect([lawn.census(state), lawn.census(state, { work: 1 })]).toEqual([{ lines: 46, wins: 9 }, undefined]);
});

test('misuse throws a RangeError that names it', () => {
  expect(() => lawn.generateLevel('hrad', '')).toThrow(/"hrad"/);
  expect(() => lawn.dailyLevel('2027-02-30')).toThrow(/"2027-02-30"/);
  expect(() => lawn.dailyTactic('today')).toThrow(RangeError);
  expect(() => lawn.census(lawn.newGame(lawn.endlessLevel('a'), ''))).toThrow(/move limit/);
  expect(lawn.dailyTactic('2026-11-30')).toBeUndefined();
});
