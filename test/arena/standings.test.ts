import { describe, expect, test } from 'vitest';
import { playBout } from '../../src/rps/arena/bout.ts';
import { standingsOf } from '../../src/rps/arena/standings.ts';
import { nameApart, scheduleSittings, seedFor } from '../../src/rps/arena/tournament.ts';

const bot = (name, command = name) => ({ name, source: { kind: 'command', command } });
const settings = { mode: 'regular', throws: 100, matches: 2, seed: 's', timeout: 1 };
const results = (first, second, ...nets) =>
  nets.map((net, index) => ({
    names: [first, second],
    match: index + 1,
    nets: [net, -net],
    throwsPlayed: 100,
    faults: [null, null],
  }));

describe('standings', () => {
  test('against a population: return, exploitability and aggregate per 1,000 throws, with their errors', () => {
    const tournament = { entrants: [bot('a')], against: [bot('weak'), bot('strong')], settings };
    const [a] = standingsOf(tournament, [...results('a', 'weak', 56, 64), ...results('a', 'strong', -7, -13)]).bots;
    expect(a.scores).toEqual([
      { mean: 600, error: 40 },
      { mean: -100, error: 30 },
    ]);
    expect(a.return).toEqual({ mean: 250, error: 25 });
    expect(a.exploitability).toEqual({ mean: 100, error: 30 });
    expect(a.aggregate).toEqual({ mean: 150, error: Math.sqrt(20 ** 2 + 45 ** 2) });
  });

  test('are ranked by aggregate, unless by return is asked for', () => {
    const tournament = { entrants: [bot('bold'), bot('safe')], against: [bot('x'), bot('y')], settings };
    const played = [
      results('bold', 'x', 90),
      results('bold', 'y', -50),
      results('safe', 'x', 0),
      results('safe', 'y', 0),
    ];
    const order = (rankBy) => standingsOf(tournament, played.flat(), rankBy).bots.map(({ name }) => name);
    expect([order(undefined), order('return')]).toEqual([
      ['safe', 'bold'],
      ['bold', 'safe'],
    ]);
  });

  test('in a round robin each bot is one of its own population, and equals share a rank', () => {
    const tournament = { entrants: [bot('a'), bot('b'), bot('c')], against: null, settings };
    const played = [...results('a', 'b', 0), ...results('a', 'c', -30), ...results('b', 'c', -30)];
    const { bots, population } = standingsOf(tournament, played);
    expect(bots.map((each) => [each.rank, each.name, each.return.mean, each.exploitability.mean])).toEqual([
      [1, 'c', 200, 0],
      [2, 'a', -100, 300],
      [2, 'b', -100, 300],
    ]);
    expect(population).toEqual(['c', 'a', 'b']);
    expect(bots[0].scores).toEqual([null, { mean: 300, error: null }, { mean: 300, error: null }]);
    expect(bots[0].aggregate.error).toBeNull();
  });
});

describe('a bout', () => {
  const fault = { code: 'line-too-long' };
  const playing = (...answers) => ({ begin() {}, saw() {}, move: async () => answers.shift() });
  const play = (first, second) => playBout([first, second], { mode: 'regular', throws: 10 }, () => undefined);

  test('a forfeit keeps the throws played and loses the rest', async () => {
    const bout = await play(playing('paper', 'paper', fault), playing('rock', 'rock', 'rock'));
    expect(bout).toEqual({ nets: [-6, 6], throwsPlayed: 2, faults: [fault, null] });
  });

  test('when both forfeit the same throw, both lose the rest', async () => {
    expect((await play(playing('paper', fault), playing('rock', fault))).nets).toEqual([-8, -10]);
  });
});

describe('the schedule', () => {
  test('covers each match of each pair once', () => {
    const tournament = {
      entrants: [bot('a'), bot('b')],
      against: null,
      settings: { ...settings, throws: 1000, matches: 45 },
    };
    expect(scheduleSittings(tournament).map(({ firstMatch, lastMatch }) => [firstMatch, lastMatch])).toEqual([
      [1, 20],
      [21, 40],
      [41, 45],
    ]);
  });

  test('gives each side of each match its own seed', () => {
    const seeds = ['s', 't'].flatMap((seed) =>
      [1, 2].flatMap((match) => [0, 1].map((side) => seedFor(seed, ['a', 'a'], match, side))),
    );
    expect(new Set(seeds).size).toBe(8);
  });

  test('tells bots of one name apart, but not a bot from itself', () => {
    const named = nameApart(
      [bot('a', 'x'), bot('a', 'y'), bot('a (2)')],
      [bot('a', 'x'), bot('a', 'x'), bot('a', 'z')],
    );
    expect(named.map((bots) => bots.map(({ name }) => name))).toEqual([
      ['a', 'a (3)', 'a (2)'],
      ['a', 'a (4)', 'a (5)'],
    ]);
  });
});
