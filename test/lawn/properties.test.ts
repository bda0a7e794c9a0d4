import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMove, legalMoves, newGame, play, view } from '../../src/lawn/index.ts';
import { anyLevel, anyMove, SEEDED } from './arbitraries.ts';

const anyGame = [anyLevel, fc.string(), fc.array(anyMove, { maxLength: 80, size: 'max' })];

function* turns(level, seed, moves) {
  let state = newGame(level, seed);
  for (const move of moves) {
    const before = structuredClone(state);
    const result = play(state, move);
    yield { before, state, move, result };
    if (result.ok) state = result.value.state;
  }
}

const forEveryTurn = (check) =>
  fc.assert(
    fc.property(...anyGame, (level, seed, moves) => {
      for (const turn of turns(level, seed, moves)) check(turn);
    }),
    { ...SEEDED, numRuns: 60 },
  );

test('a move, played or refused, leaves the state that it was given as it was', () => {
  forEveryTurn(({ before, state }) => expect(view(state)).toEqual(view(before)));
});

test('sun is never negative, and nothing on the lawn is dead', () => {
  forEveryTurn(({ state }) => {
    const { sun, plants, zombies } = view(state);
    expect(sun).toBeGreaterThanOrEqual(0);
    expect([...plants, ...zombies].filter(({ hp }) => hp <= 0)).toEqual([]);
  });
});

test('legalMoves lists exactly the moves that play accepts', () => {
  forEveryTurn(({ state, move, result }) =>
    expect(legalMoves(state).map(formatMove).includes(formatMove(move))).toBe(result.ok),
  );
});

test('the same seed and moves give the same game', () => {
  const record = (...game) =>
    [...turns(...game)].map(({ result }) => (result.ok ? [view(result.value.state), result.value.events] : result));
  fc.assert(
    fc.property(...anyGame, (...game) => void expect(record(...game)).toEqual(record(...game))),
    { ...SEEDED, numRuns: 40 },
  );
});

test('skipping always ends a game, from any position', () => {
  fc.assert(
    fc.property(...anyGame, (level, seed, moves) => {
      const last = [...turns(level, seed, [...moves, ...Array(600).fill({ kind: 'skip' })])].at(-1);
      expect(last.result.error).toEqual({ code: 'game-over' });
    }),
    { ...SEEDED, numRuns: 20 },
  );
});
